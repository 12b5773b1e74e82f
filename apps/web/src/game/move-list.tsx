import { Text, UnstyledButton } from '@mantine/core';
import type { GameHistory, Move, Schemas } from '@outflank/client';
import { Fragment, useEffect, useRef, type CSSProperties } from 'react';
import { SeatMark } from '../boards/seats';
import { skippedIn } from '../boards/skins';
import { Empty } from '../shell/states';
import { exitsIn } from './exits';
import classes from './game.module.css';
import { mistakeOf } from './mistakes';
import { numberedTurns } from './turns';

interface Props {
  readonly history: GameHistory;
  readonly ply: number;
  readonly review: Schemas['ReviewDto'] | undefined;
  readonly onPick: (ply: number) => void;
}

export function MoveList({ history, ply, review, onPick }: Props) {
  const { moves } = history;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const panel = list.current?.parentElement;
    if (!panel) return;
    // It is called at once, and again when the panel loses height to what loads or appears above it.
    const observer = new ResizeObserver(() => {
      const current = panel.querySelector<HTMLElement>('[aria-current]');
      // Only the list scrolls: scrollIntoView would also take a phone's page away from the board.
      panel.scrollTo({ top: (current?.offsetTop ?? 0) - panel.clientHeight / 2 });
    });
    observer.observe(panel);
    return () => observer.disconnect();
  }, [ply]);

  const exits = exitsIn(history);
  const exitsAfter = (number: number) =>
    exits
      .filter((exit) => exit.ply === number)
      .map(({ seat, text }) => (
        <Text key={seat} component="li" size="sm" c="dimmed" px="xs" style={{ gridColumn: '1 / -1' }}>
          {text}
        </Text>
      ));

  function entry({ ply: own, seat, move }: Move, number: number, isLater: boolean) {
    const mistake = mistakeOf(review?.plies.find((each) => each.ply === own));
    const skipped = move === 'pass' && skippedIn(history.atPly(own - 1)?.state);
    const text = skipped ? `skip ${skipped}` : move;
    return (
      <UnstyledButton
        key={own}
        className={classes.move}
        data-later={isLater || undefined}
        aria-label={`Move ${number}, ${seat}, ${isLater ? 'then ' : ''}${text}${mistake ? `, ${mistake.name}` : ''}`}
        aria-current={own === ply || undefined}
        tabIndex={own === Math.max(1, ply) ? 0 : -1}
        onClick={() => onPick(own)}
      >
        <span className={classes.ply}>{number}</span>
        <SeatMark seat={seat} size={10} />
        {text}
        {mistake && (
          <Text span inherit fw={700} c="var(--mantine-color-error)" title={mistake.name}>
            {mistake.mark}
          </Text>
        )}
      </UnstyledButton>
    );
  }

  if (moves.length + exits.length === 0) return <Empty title="No moves" />;
  const across = moves.some(({ move }) => move.length > 12) ? 1 : 2;
  return (
    <ol ref={list} className={classes.moves} style={{ '--across': across } as CSSProperties} aria-label="Moves">
      {exitsAfter(0)}
      {numberedTurns(history).map((turn) => (
        <Fragment key={turn.number}>
          <li>{turn.moves.map((move, index) => entry(move, turn.number, index > 0))}</li>
          {turn.moves.flatMap((move) => exitsAfter(move.ply))}
        </Fragment>
      ))}
    </ol>
  );
}

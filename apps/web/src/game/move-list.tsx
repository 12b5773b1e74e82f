import { Text, UnstyledButton } from '@mantine/core';
import type { GameHistory, Schemas } from '@outflank/client';
import { Fragment, useEffect, useRef, type CSSProperties } from 'react';
import { skippedIn } from '../boards/santorini/skipping';
import { SeatMark } from '../boards/seats';
import { Empty } from '../shell/states';
import { exitsIn } from './exits';
import classes from './game.module.css';
import { mistakeOf } from './mistakes';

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
    // Only the list scrolls: scrollIntoView would also take a phone's page away from the board.
    const [panel, current] = [list.current?.parentElement, list.current?.querySelector<HTMLElement>('[aria-current]')];
    panel?.scrollTo({ top: (current?.offsetTop ?? 0) - panel.clientHeight / 2 });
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

  if (moves.length + exits.length === 0) return <Empty title="No moves" />;
  const across = moves.some(({ move }) => move.length > 12) ? 1 : 2;
  return (
    <ol ref={list} className={classes.moves} style={{ '--across': across } as CSSProperties} aria-label="Moves">
      {exitsAfter(0)}
      {moves.map(({ ply: number, seat, move }) => {
        const mistake = mistakeOf(review?.plies.find((each) => each.ply === number));
        const skipped = move === 'pass' && skippedIn(history.atPly(number - 1)?.state);
        const text = skipped ? `skip ${skipped}` : move;
        return (
          <Fragment key={number}>
            <li>
              <UnstyledButton
                className={classes.move}
                aria-label={`Move ${number}, ${seat}, ${text}${mistake ? `, ${mistake.name}` : ''}`}
                aria-current={number === ply || undefined}
                tabIndex={number === Math.max(1, ply) ? 0 : -1}
                onClick={() => onPick(number)}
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
            </li>
            {exitsAfter(number)}
          </Fragment>
        );
      })}
    </ol>
  );
}

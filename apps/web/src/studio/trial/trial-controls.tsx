import { capitalised, resultDetails, resultHeadline, type Schemas } from '@outflank/client';
import { ActionIcon, Button, Group, Text, Tooltip } from '@mantine/core';
import { Pencil, Redo2, RotateCcw, Undo2 } from 'lucide-react';
import { SeatMark } from '../../boards/seats';
import { skinOf, skippedIn } from '../../boards/skins';
import { SINGLE_PRESS } from '../../shell/single-press';
import { atPly, newGame, type TrialGame } from './trial-game';
import classes from './trial.module.css';

interface Props {
  readonly game: TrialGame;
  /** Undefined if it cannot be played. */
  readonly trial: Schemas['TrialDto'] | undefined;
  readonly isBusy: boolean;
  readonly onChange: (game: TrialGame) => void;
  readonly onPass: () => void;
  /** Given where a position can be set up by hand. Once that has closed, its button takes the focus back. */
  readonly setUp?: { readonly open: () => void; readonly hasClosed: boolean } | undefined;
}

function Status({ trial: { state, steps, score } }: { trial: Schemas['TrialDto'] }) {
  const { turn, result, seats } = state;
  const goesAgain = !skinOf(state.gameType).turnHasStages && steps.at(-1)?.seat === turn;
  const points = Object.entries(score ?? {}).map(([seat, each]) => `${capitalised(seat)} ${each}`);
  return (
    <>
      {turn && <SeatMark seat={turn} />}
      <Text fw={600} size="sm">
        {result && resultHeadline(result, Object.keys(seats), state.teams)}
        {turn && `${capitalised(turn)} ${goesAgain ? 'goes again' : 'to move'}`}{' '}
        <Text span size="xs" fw={400} c="dimmed" display="block">
          {result ? resultDetails(state).join(' ') : points.join(', ')}
        </Text>
      </Text>
    </>
  );
}

/** How the trial stands, and the buttons that step through it. */
export function TrialControls({ game, trial, isBusy, onChange, onPass, setUp }: Props) {
  const state = trial?.state;
  // Until the answer comes, the game's own count is the newer.
  const ply = isBusy || !trial ? game.ply : trial.steps.length;
  const isStopped = !isBusy && Boolean(trial?.stopped);
  const controls = [
    { label: 'Restart', Icon: RotateCcw, can: true, to: newGame },
    { label: 'Undo', Icon: Undo2, can: isStopped || ply > 0, to: () => atPly(game, isStopped ? ply : ply - 1) },
    { label: 'Redo', Icon: Redo2, can: ply < game.moves.length, to: () => atPly(game, ply + 1) },
  ];
  return (
    <Group gap={6} className={classes.controls}>
      <Group gap="xs" className={classes.status} wrap="nowrap" role="status" aria-label="Trial" aria-busy={isBusy}>
        {trial && <Status trial={trial} />}
      </Group>
      {controls.map(({ label, Icon, can, to }) => (
        <Tooltip key={label} label={label}>
          <ActionIcon variant="default" size={30} aria-label={label} disabled={!can} onClick={() => onChange(to())}>
            <Icon size={17} />
          </ActionIcon>
        </Tooltip>
      ))}
      {setUp && (
        <Tooltip label="Set up a position">
          <ActionIcon
            variant="default"
            size={30}
            aria-label="Set up a position"
            autoFocus={setUp.hasClosed}
            onClick={setUp.open}
          >
            <Pencil size={16} />
          </ActionIcon>
        </Tooltip>
      )}
      {state?.canPass && !skippedIn(state) && (
        <Button size="xs" variant={state.legalMoves?.length ? 'default' : 'filled'} onClick={onPass} {...SINGLE_PRESS}>
          Pass
        </Button>
      )}
    </Group>
  );
}

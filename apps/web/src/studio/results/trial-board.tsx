import { capitalised, moveOf, resultDetails, resultHeadline } from '@outflank/client';
import { ActionIcon, Button, Group, Stack, Text, Tooltip } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Redo2, RotateCcw, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { Board } from '../../boards/board';
import { RuleValues, ruleValuesOf } from '../../boards/rule-values';
import { skippedIn } from '../../boards/santorini/skipping';
import { SeatMark } from '../../boards/seats';
import { useStaff } from '../../session/staff';
import { SINGLE_PRESS } from '../../shell/single-press';
import { ErrorAlert, Loading, notifyFailure } from '../../shell/states';
import { isDataRule } from '../draft/data-rule';
import { rulesOf } from '../draft/definition';
import classes from '../studio.module.css';
import { subjectOf, type TrialRules } from './trial-rules';

/** A game on the trial board. The moves after `ply` have been undone, or are yet to be shown. */
export interface TrialGame extends TrialRules {
  readonly seed: number;
  readonly moves: readonly string[];
  readonly ply: number;
}

export const newSeed = (): number => Math.floor(Math.random() * 2 ** 31);

export function TrialBoard({ game, onChange }: { game: TrialGame; onChange: (game: TrialGame) => void }) {
  const { client } = useStaff();
  const { definition, seed, moves, ply } = game;
  const request = { ...subjectOf(game), seed, moves: moves.slice(0, ply) };
  const preview = useQuery({
    queryKey: ['trial', request, definition],
    queryFn: () => client.variants.preview(request),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 30_000,
  });
  const [actionsPlace, setActionsPlace] = useState<HTMLElement | null>(null);
  if (preview.isPending) return <Loading />;

  const { state, events = [] } = preview.data ?? {};
  function play(move: string): void {
    if (preview.isPlaceholderData) return;
    onChange({ ...game, moves: move === moves[ply] ? moves : [...request.moves, move], ply: ply + 1 });
  }
  function explain(move: string): void {
    if (!preview.isPlaceholderData)
      client.variants.preview({ ...request, moves: [...request.moves, move] }).catch(notifyFailure);
  }
  const hasDataRules = Object.keys(rulesOf(definition)).some(isDataRule);
  const controls = [
    { label: 'Restart', Icon: RotateCcw, can: true, to: () => ({ seed: newSeed(), moves: [], ply: 0 }) },
    { label: 'Undo', Icon: Undo2, can: ply > 0, to: () => ({ ply: ply - 1 }) },
    { label: 'Redo', Icon: Redo2, can: ply < moves.length, to: () => ({ ply: ply + 1 }) },
  ];
  const lastMove = events.findLastIndex((event) => moveOf(event) !== null);
  const goesAgain = state?.gameType === 'reversi' && events[lastMove]?.data.seat === state.turn;
  return (
    <Stack gap="sm">
      {preview.error && <ErrorAlert title="The game cannot go on from here" error={preview.error} />}
      {state && (
        <Board
          state={state}
          events={events.slice(Math.max(0, lastMove))}
          onMove={state.result ? undefined : play}
          onIllegal={hasDataRules ? explain : undefined}
          actionsPlace={actionsPlace}
          suggested={moves[ply]}
        />
      )}
      <Group gap={6} wrap="nowrap">
        <Group gap="xs" flex={1} wrap="nowrap" role="status" aria-label="Trial" aria-busy={preview.isPlaceholderData}>
          {state?.turn && <SeatMark seat={state.turn} />}
          <Text fw={600} size="sm">
            {state?.result && resultHeadline(state.result, Object.keys(state.seats))}
            {state?.turn && `${capitalised(state.turn)} ${goesAgain ? 'goes again' : 'to move'}`}
            <Text span inherit fw={400} c="dimmed" display="block">
              {state && resultDetails(state).join(' ')}
            </Text>
          </Text>
        </Group>
        {state?.canPass && !skippedIn(state) && (
          <Button
            size="xs"
            variant={state.legalMoves?.length ? 'default' : 'filled'}
            onClick={() => play('pass')}
            {...SINGLE_PRESS}
          >
            Pass
          </Button>
        )}
        {controls.map(({ label, Icon, can, to }) => (
          <Tooltip key={label} label={label}>
            <ActionIcon
              variant="default"
              size="lg"
              aria-label={label}
              disabled={!can}
              onClick={() => onChange({ ...game, ...to() })}
            >
              <Icon size={17} />
            </ActionIcon>
          </Tooltip>
        ))}
      </Group>
      <div ref={setActionsPlace} className={classes.actionsPlace} />
      {state &&
        [...Object.keys(state.seats), 'game'].map((owner) => {
          const values = ruleValuesOf(state.position, owner);
          return values.length > 0 && <RuleValues key={owner} values={[capitalised(owner), ...values]} />;
        })}
    </Stack>
  );
}

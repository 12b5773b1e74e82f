import { capitalised, type Schemas } from '@outflank/client';
import { Button, Group, Input, NativeSelect, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { seatColours } from '../../../boards/seat-colours';
import { TextWithCode } from '../../../forms/text-with-code';
import { useStaff } from '../../../session/staff';
import { messageOf } from '../../../shell/states';
import classes from '../trial.module.css';
import type { Setter } from './setter';

interface Props {
  readonly setter: Setter;
  readonly game: Schemas['TrialGameDto'];
  readonly trial: Schemas['TrialDto'];
  /** The key of the rule whose state the position keeps. */
  readonly rule: string;
  /** With no start, it was cancelled. */
  readonly onDone: (start?: Schemas['TrialStartDto']) => void;
}

/** Changes the trial's position by hand, to play on from there. */
export function SetUp({ setter, game, trial: { state, starts }, rule, onDone }: Props) {
  const { client } = useStaff();
  const [seats, brushes] = [Object.keys(state.seats), setter.brushes(state)];
  const [drawn, setDrawn] = useState(() => setter.begin(state));
  const [brush, setBrush] = useState(brushes[0]?.label ?? '');
  const [turn, setTurn] = useState(state.turn ?? seats[0]);
  const start = { rule, from: { ...starts[rule], ...drawn, turn } };
  // It is tried first, so that a position which cannot be played stays here to be mended.
  const attempt = useMutation({
    mutationFn: () => client.trials.play({ ...game, moves: [], start }),
    onSuccess: () => onDone(start),
  });
  return (
    <div className={classes.layout} style={seatColours(seats)}>
      <div className={classes.board}>
        <setter.Board drawn={drawn} state={state} brush={brush} onChange={setDrawn} />
      </div>
      <Stack gap={6} className={classes.controls}>
        <Text size="sm" fw={600}>
          Set up a position
        </Text>
        <Group gap={6} role="group" aria-label="Brush">
          {brushes.map(({ label, mark }, index) => (
            <Button
              key={label}
              size="xs"
              variant={label === brush ? 'filled' : 'default'}
              aria-pressed={label === brush}
              leftSection={mark}
              autoFocus={index === 0}
              onClick={() => setBrush(label)}
            >
              {label}
            </Button>
          ))}
        </Group>
      </Stack>
      <div className={classes.side}>
        <NativeSelect
          size="xs"
          label="To move"
          data={seats.map((seat) => ({ value: seat, label: capitalised(seat) }))}
          value={turn}
          onChange={({ currentTarget }) => setTurn(currentTarget.value)}
        />
        {attempt.error && (
          <Input.Error role="alert">
            <TextWithCode>{messageOf(attempt.error)}</TextWithCode>
          </Input.Error>
        )}
        <Button size="xs" mt="auto" onClick={() => attempt.mutate()}>
          Play from here
        </Button>
        <Button size="xs" variant="default" onClick={() => onDone()}>
          Cancel
        </Button>
      </div>
    </div>
  );
}

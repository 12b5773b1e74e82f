import { NativeSelect, Paper } from '@mantine/core';
import { capitalised } from '@outflank/client';
import { useState } from 'react';
import { describeClock } from '../../shell/words';
import { ModuleForm } from './module-form';
import classes from './new-game.module.css';
import type { OptionProps } from './option';

export interface Presets {
  readonly label: string;
  /** The words for leaving it as the variant has it. */
  readonly defaultLabel: string;
  readonly presets: readonly { readonly label: string; readonly parameters: object }[];
  readonly canBeCustom: boolean;
}

const SIDES = [4, 6, 8, 10, 12];
const CLOCKS = [
  [1, 0],
  [3, 2],
  [5, 3],
  [10, 0],
  [15, 10],
  [30, 0],
] as const;

/** The options that have a control of their own, by module id. `own` are the variant's rules. */
export const presetsFor = (seats: readonly string[], own: object): Readonly<Record<string, Presets>> => ({
  'board-size': {
    label: 'Board size',
    defaultLabel: 'As usual',
    presets: SIDES.map((side) => ({ label: `${side} × ${side}`, parameters: { rows: side, columns: side } })),
    canBeCustom: true,
  },
  'starting-player': {
    label: 'First player',
    defaultLabel: 'As usual',
    presets: [...seats, 'random'].map((seat) => ({ label: capitalised(seat), parameters: { seat } })),
    canBeCustom: false,
  },
  clock: {
    label: 'Clock',
    defaultLabel: 'clock' in own ? describeClock(own.clock as { initialSeconds: number }) : 'No clock',
    presets: CLOCKS.map(([minutes, incrementSeconds]) => {
      const parameters = { initialSeconds: 60 * minutes, incrementSeconds };
      return { label: describeClock(parameters), parameters };
    }),
    canBeCustom: true,
  },
});

const CUSTOM = 'Custom';

export function PresetOption({ label, defaultLabel, presets, canBeCustom, ...option }: Presets & OptionProps) {
  const { module, value, onChange } = option;
  const [wantsCustom, setWantsCustom] = useState(false);
  const preset = presets.find(({ parameters }) => JSON.stringify(parameters) === JSON.stringify(value));
  const chosen = value === undefined ? '' : preset && !wantsCustom ? preset.label : CUSTOM;
  const isCustom = chosen === CUSTOM;

  function choose(next: string): void {
    setWantsCustom(next === CUSTOM);
    onChange(next === CUSTOM ? (value ?? module.example) : presets.find((each) => each.label === next)?.parameters);
  }

  // The fields stay, even while they happen to hold a preset.
  function edit(parameters: unknown): void {
    setWantsCustom(true);
    onChange(parameters);
  }

  const labels = [...presets.map((each) => each.label), ...(canBeCustom || isCustom ? [CUSTOM] : [])];
  return (
    <>
      <NativeSelect
        label={label}
        data={[{ value: '', label: defaultLabel }, ...labels]}
        value={chosen}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      />
      {isCustom && (
        <Paper p="sm" className={classes.wide}>
          <ModuleForm {...option} label={`Custom ${label.toLowerCase()}`} onChange={edit} />
        </Paper>
      )}
    </>
  );
}

import { capitalised } from '@outflank/client';
import { describeClock } from '../../shell/words';

export interface Presets {
  readonly label: string;
  /** The words for leaving it as the variant has it. */
  readonly defaultLabel: string;
  readonly presets: readonly { readonly label: string; readonly parameters: object }[];
  readonly canBeCustom: boolean;
}

const SIDES = [4, 6, 8, 10, 12];
export const CLOCKS = (
  [
    [1, 0],
    [3, 2],
    [5, 3],
    [10, 0],
    [15, 10],
    [30, 0],
  ] as const
).map(([minutes, incrementSeconds]) => ({ initialSeconds: 60 * minutes, incrementSeconds }));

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
    presets: CLOCKS.map((parameters) => ({ label: describeClock(parameters), parameters })),
    canBeCustom: true,
  },
});

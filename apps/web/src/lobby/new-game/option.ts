import type { Schemas } from '@outflank/client';
import type { Rules } from '../choices';

export type Module = Schemas['ModuleDto'];

export interface OptionProps {
  readonly module: Module;
  /** Undefined leaves the rule as the variant has it. */
  readonly value: unknown;
  readonly onChange: (parameters: unknown) => void;
}

export const withRules = (rules: Rules, changes: Rules): Rules =>
  Object.fromEntries(Object.entries({ ...rules, ...changes }).filter(([, each]) => each !== undefined));

/** A god fills one seat's slot for a card. */
export const isGod = ({ slots }: Module): boolean => slots.some((slot) => slot.endsWith('Card'));

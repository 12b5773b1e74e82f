import type { Schemas } from '@outflank/client';

export type Module = Schemas['ModuleDto'];

export interface OptionProps {
  readonly module: Module;
  /** Undefined leaves the rule as the variant has it. */
  readonly value: unknown;
  /** The parameters that a form starts with. The variant accepts them. */
  readonly first: unknown;
  readonly onChange: (parameters: unknown) => void;
}

/** A god fills one seat's slot for a card. */
export const isGod = ({ slots }: Module): boolean => slots.some((slot) => slot.endsWith('Card'));

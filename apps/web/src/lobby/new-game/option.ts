import type { Schemas } from '@outflank/client';
import type { Schema } from '../../forms/schema';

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

/** A module's schema lists every seat of its game type, of which this game may have fewer. */
export function withSeats(module: Module, seats: readonly string[]): Module {
  const { properties }: Schema = module.parameters;
  if (!properties?.seat?.enum) return module;
  const choices = [...seats, 'random'].filter((seat) => properties.seat?.enum?.includes(seat));
  if (!choices.some((seat) => seats.includes(seat))) return module;
  const seat = { ...properties.seat, enum: choices };
  return { ...module, parameters: { ...module.parameters, properties: { ...properties, seat } } };
}

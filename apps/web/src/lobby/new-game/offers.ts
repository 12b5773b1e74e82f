import { withKeys } from '../../forms/with-keys';
import type { WrittenRules } from '../choices';
import { isGod, type Module } from './option';
import { presetsFor } from './presets';

/** A value that the dialog could offer for an option. */
export interface Offer {
  readonly id: string;
  readonly parameters: unknown;
}

export interface OfferContext {
  readonly seats: readonly string[];
  /** The variant's rules. */
  readonly own: WrittenRules;
  /** The variant's usual start. */
  readonly position: object;
}

const withEmptyLists = (parameters: unknown): unknown =>
  Object.fromEntries(Object.entries(parameters ?? {}).map(([key, value]) => [key, Array.isArray(value) ? [] : value]));

/** A module's example may not suit the variant, as when it names squares off the board, so others follow it. */
function valuesOf(module: Module, { seats, own, position }: OfferContext): unknown[] {
  if (isGod(module)) return seats.map((seat) => ({ seat }));
  const { id, example } = module;
  const presets = presetsFor(seats, own)[id]?.presets.map(({ parameters }) => parameters);
  const usualBoard = id === 'start-position' && 'board' in position ? { board: position.board } : undefined;
  const others = presets ?? [usualBoard, own[id], withEmptyLists(example)];
  return [example, ...others].filter((value) => value !== undefined);
}

export const possibleOffers = (options: readonly Module[], context: OfferContext): Offer[] =>
  options.flatMap((module) => valuesOf(module, context).map((parameters) => ({ id: module.id, parameters })));

export const seatOf = (parameters: unknown): string | undefined => (parameters as { seat?: string } | undefined)?.seat;

/** The rules once an offer is taken. A god takes the place of the one that its seat holds. */
export function taking({ id, parameters }: Offer, rules: WrittenRules, gods: readonly Module[]): WrittenRules {
  const held = gods.some((god) => god.id === id) && gods.find((god) => seatOf(rules[god.id]) === seatOf(parameters));
  return withKeys(rules, { ...(held && { [held.id]: undefined }), [id]: parameters });
}

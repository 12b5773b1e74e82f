import type { Bounds, Chance, Seat } from '@outflank/rules';
import type { Size, Square } from '../board/square';
import type { Placement, Ply, Turn } from '../slots';
import { tablesOf, type GridTables } from './grid-tables';
import { NONE, NOWHERE } from './values';

/** All that an expression can read. A field that does not apply is empty, and the check keeps expressions from it. */
export interface RuleContext {
  readonly turn: Turn;
  readonly tables: GridTables;
  readonly square: Square;
  readonly flips: readonly Square[];
  readonly ply: Ply | null;
  readonly chance: Chance | null;
  readonly lines: readonly (readonly Square[])[];
  readonly wave: readonly Square[];
  readonly it: Square;
  readonly next: Seat;
}

/** How large and how costly things can be under one set of rules. */
export interface ReversiBounds extends Bounds, Size {
  /** The most squares on one line from a square, and on all the lines from one. */
  readonly line: number;
  readonly reach: number;
  readonly ways: number;
  /** The most squares in a trigger's wave. */
  readonly wave: number;
  /** The steps that it takes to find a placement's flips, and the legal placements. */
  readonly flipping: number;
  readonly listing: number;
}

const EMPTY: readonly never[] = [];

export const contextOf = (
  turn: Turn,
  square: Square = NOWHERE,
  flips: readonly Square[] = EMPTY,
  ply: Ply | null = null,
  chance: Chance | null = null,
): RuleContext => ({
  turn,
  tables: tablesOf(turn.slots),
  square,
  flips,
  ply,
  chance,
  lines: EMPTY,
  wave: EMPTY,
  it: NOWHERE,
  next: NONE,
});

export const placementContext = (turn: Turn, { square, flips }: Placement): RuleContext =>
  contextOf(turn, square, flips);

export const plyContext = (turn: Turn, ply: Ply, chance: Chance | null = null): RuleContext =>
  contextOf(turn, ply.squares[0], ply.flips, ply, chance);

/** Where each need is met, to finish "It can be used only ...". */
export const NEEDS = {
  square:
    'where there is a move to ask about: not in `mayPass`, `score`, `bonus`, an example, or the `when` and `on` of an action',
  flipped: 'in `bans`, `prefer`, `flipTo`, effects, triggers, `endings` and `ensures`',
  lines: 'in `flips`',
  flipsAt: 'outside `flips`, which decides it',
  placements: 'outside `allow`, `bans`, `prefer` and `flips`, which decide it',
  ply: 'in effects, triggers, `endings` and `ensures`',
  wave: 'in a trigger',
  it: 'in `flipTo`, the `to` of a `set`, and the `value` of a state that is per square',
  chance: 'in effects and triggers',
  next: 'in `ensures`',
} as const;

export type Need = keyof typeof NEEDS;

const BOARD: readonly Need[] = ['flipsAt', 'placements'];
const AFTER_PLY: readonly Need[] = [...BOARD, 'square', 'flipped', 'ply'];

/** The needs that are met in each kind of expression. */
export const MET = {
  board: BOARD,
  allow: ['flipsAt', 'square'],
  placement: ['flipsAt', 'square', 'flipped'],
  flips: ['square', 'lines'],
  flipTo: [...BOARD, 'square', 'flipped', 'it'],
  target: [...BOARD, 'square'],
  effect: [...AFTER_PLY, 'chance'],
  trigger: [...AFTER_PLY, 'chance', 'wave'],
  ending: AFTER_PLY,
  ensures: [...AFTER_PLY, 'next'],
} as const satisfies Record<string, readonly Need[]>;

import type { Chance } from './chance';
import type { Clock, TimeControl } from './clock/clock';
import type { GameEvent, Result, Seat } from './events';
import type { Memory } from './memory';
import type { Teams } from './teams';

/** The slots that every game type has. */
export interface KernelSlots {
  /** Who moves first. Null leaves it to the game type. */
  readonly firstSeat: ((seats: readonly Seat[], chance: Chance) => Seat) | null;
  readonly timeControl: TimeControl | null;
  /** Null where each seat plays for itself. */
  readonly teams: Teams | null;
}

/** The types that make up one game type. */
export interface GameShape {
  position: unknown;
  move: unknown;
  slots: KernelSlots;
  /** Where Play is one of several operations, the kind of move that each takes, by its name. */
  moveOperations: object;
}

interface SituationFields<G extends GameShape> {
  readonly position: G['position'];
  /** The seats still in the game, in turn order. */
  readonly seats: readonly Seat[];
  readonly ply: number;
  /** True if the seat on turn has already made a ply in this turn. */
  readonly midTurn?: boolean;
  readonly memory: Memory;
  readonly clock: Clock | null;
  readonly slots: G['slots'];
}

/** A game in progress as its rules see it: no players, no versions. */
export interface Situation<G extends GameShape = GameShape> extends SituationFields<G> {
  readonly turn: Seat;
}

/** The game after a command. */
export interface StateAfter<G extends GameShape = GameShape> extends SituationFields<G> {
  readonly turn: Seat | null;
  readonly result: Result | null;
}

/** A game that its rules have ended, as it is read afterwards. */
export interface FinishedGame<G extends GameShape = GameShape> extends Omit<
  SituationFields<G>,
  'ply' | 'midTurn' | 'clock' | 'slots'
> {
  readonly result: Result;
  /** The event of the last play or pass, if there was one. */
  readonly lastPly: GameEvent | null;
}

/** What a command led to. */
export interface Outcome<G extends GameShape = GameShape> {
  readonly slots: G['slots'];
  readonly events: readonly GameEvent[];
  /**
   * When the command was decided, in milliseconds since 1970. Only timed games store it, so no rule may depend on it.
   */
  readonly now: number;
  readonly after: StateAfter<G>;
}

/** What a move's preconditions are given: the game before it, and the move. */
export type Attempt<G extends GameShape = GameShape, Move = G['move']> = Situation<G> & { readonly move: Move };
/** What a move's postconditions are given: the game before it, the move and its outcome. */
export type Played<G extends GameShape = GameShape, Move = G['move']> = Attempt<G, Move> & Outcome<G>;
/** What a pass's postconditions are given: the game before it, and its outcome. */
export type Passed<G extends GameShape = GameShape> = Situation<G> & Outcome<G>;
/** What the postconditions of Start are given. `next` is the seat that moves first. */
export type Started<G extends GameShape = GameShape> = Outcome<G> & { readonly next: Seat | null };
/** What the postconditions of End are given. */
export type Ended<G extends GameShape = GameShape> = Outcome<G> & { readonly result: Result };

type PlayMove<G extends GameShape> = G['moveOperations'] extends { Play: infer Move } ? Move : G['move'];

/** For each operation that modules can amend, the contexts of its preconditions and postconditions. */
export type Operations<G extends GameShape> = {
  Start: { before: never; after: Started<G> };
  Play: { before: Attempt<G, PlayMove<G>>; after: Played<G, PlayMove<G>> };
  Pass: { before: Situation<G>; after: Passed<G> };
  End: { before: never; after: Ended<G> };
} & {
  [Name in keyof G['moveOperations']]: {
    before: Attempt<G, G['moveOperations'][Name]>;
    after: Played<G, G['moveOperations'][Name]>;
  };
};

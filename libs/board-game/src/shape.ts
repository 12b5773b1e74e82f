import type { Attempt, Chance, EventOf, Json, KernelSlots, Many, Seat, Situation } from '@outflank/rules';
import type { Change, Position } from './position';

/** A game's types, as in `Played<BoardGame>`. `Slots` are its own, and `State` is what it remembers. */
export interface BoardGame<Slots extends object = object, State extends Json = Json> {
  position: Position<State>;
  move: string;
  slots: Slots & SharedSlots;
  moveOperations: { Action: string };
}

/** The game just after a play or a pass. `turn` is the seat that would be next, and `ply` counts this one. */
export interface AfterMove<G extends BoardGame = BoardGame> extends Situation<G> {
  readonly mover: Seat;
  /** One of the game's own moves. Null for anything else. */
  readonly move: string | null;
  /** The move, `pass`, a rule's action such as `use wall c3`, or `start`. */
  readonly played: string;
  /** The game as the mover found it. */
  readonly before: Situation<G>;
  /** Whether the mover's turn goes on. */
  readonly continues: boolean;
}

export const STUCK = ['pass', 'skip', 'lose', 'end', 'wait'] as const;

/**
 * A seat with no move must `pass`, is skipped with `skip`, is out with `lose`, or ends the game with `end`. The first
 * two end the game once nobody can move. `wait` is `pass` without that end, for games in which a pass brings new dice.
 */
export type Stuck = (typeof STUCK)[number];

/** What a rule asks the game to do: change the position, give a seat the next turn, or remember a value. */
export type Effect = Change | { readonly next: Seat } | EventOf<'ModuleStateSet'>;

/** Keeps, of the legal moves, those with the highest rank. */
export interface Preference {
  rank(attempt: Attempt<BoardGame>): number;
  readonly message: string;
}

/** A move that a rule adds, written as `use`, its verb and up to two cells. */
export interface Action {
  readonly verb: string;
  /** The cells of each way in which the seat may take it: `[[]]` for one that names none, and `[]` if it may not. */
  choices(situation: Situation<BoardGame>): readonly (readonly string[])[];
  effects(after: AfterMove, chance: Chance): readonly Effect[];
  /** Whether it is also offered in the middle of a turn, which it then ends. By default it is not. */
  readonly interrupts?: boolean | undefined;
  /** For a player who tries it otherwise. */
  readonly message?: string | undefined;
}

export const MOMENTS = ['start', 'move', 'action', 'pass', 'turn'] as const;

/** Effects that follow by themselves. */
export interface Trigger {
  /** A `move` is one of the game's own. `turn` is the end of a turn, however it came. */
  readonly after: (typeof MOMENTS)[number];
  /** The most rounds that it runs for. It stops after a round that changes nothing. By default, 1. */
  readonly repeat?: number | undefined;
  effects(after: AfterMove, chance: Chance): readonly Effect[];
}

export const ENDING_RESULTS = ['win', 'lose', 'draw', 'score'] as const;

/** A sudden end that holds after a play or a pass. It comes before the game's own `result`. */
export interface Ending {
  readonly result: (typeof ENDING_RESULTS)[number];
  /** Who wins or loses. By default, the mover. */
  readonly seat?: Seat;
  /** Stored with the result, to tell a module's endings apart. */
  readonly part?: string;
  /** Why, for the players. It is stored with the result, or with a loss after which the others play on. */
  readonly message?: string;
}

/** The slots that every game made with `boardGame` has, besides its own. */
export interface SharedSlots extends KernelSlots {
  readonly seats: readonly Seat[];
  readonly stuck: Stuck;
  readonly startsFrom: Change | null;
  readonly forbids: Many<(attempt: Attempt<BoardGame>) => string | false>;
  readonly prefers: Many<readonly Preference[]>;
  readonly mayPass: Many<(situation: Situation<BoardGame>) => boolean>;
  readonly actions: Many<readonly Action[]>;
  readonly triggers: Many<readonly Trigger[]>;
  readonly endings: Many<(after: AfterMove) => readonly Ending[]>;
  readonly score: ((situation: Situation<BoardGame>, seat: Seat) => number) | null;
  readonly bonus: Many<(situation: Situation<BoardGame>, seat: Seat) => number>;
}

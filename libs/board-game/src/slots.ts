import { kernelSlots, many, one } from '@outflank/rules';
import type { Attempt, Chance, EventOf, KernelSlots, Many, Seat, Situation } from '@outflank/rules';
import type { Change } from './position';
import type { AfterMove, BoardGame, BoardGameSpec } from './spec';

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
  /** Why a seat loses, which it is told if the others play on. */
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

export const sharedSlots = ({ seats, teams, stuck = 'pass' }: Pick<BoardGameSpec, 'seats' | 'teams' | 'stuck'>) => ({
  ...kernelSlots,
  teams: one(kernelSlots.teams.summary, teams ?? null),
  seats: one('Who plays, in turn order.', seats),
  stuck: one('What happens to a seat with no move.', stuck),
  startsFrom: one("Pieces, levels and a state in place of the game's own at the start. Its holes stay.", null),
  forbids: many('Why a move of the game is ruled out, or false.'),
  prefers: many("Ways to rank the game's moves, of which only the best stay legal."),
  mayPass: many('Whether a seat that has a move may pass.'),
  actions: many("Moves besides the game's own."),
  triggers: many('Effects that follow the start, a move, an action, a pass or a turn.'),
  endings: many('The wins, losses and other endings that hold once all effects have run.'),
  score: one("A seat's points, in place of the game's.", null),
  bonus: many('Points added to a seat when the game is decided by score.'),
});

/** Whether a rule can keep a game going that would end without it. */
export const canProlong = ({ actions, triggers, mayPass, forbids, prefers }: SharedSlots): boolean =>
  actions.length + triggers.length + mayPass.length + forbids.length + prefers.length > 0;

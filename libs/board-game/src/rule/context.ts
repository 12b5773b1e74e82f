import { RuleReading, timesOver } from '@outflank/rules';
import type { Attempt, Bounds, Chance, RuleExpression, Seat, Situation, Work } from '@outflank/rules';
import type { CheckedGame } from '../checked-game';
import { attemptOf, seenBy } from '../moves';
import type { AfterMove, BoardGame } from '../shape';

/** The cell that is on no board. */
export const NOWHERE = 'nowhere';
/** What is on NOWHERE, and the seat that is no seat. */
export const NONE = 'none';
export const EMPTY = 'empty';

/** All that an expression can read. A field that does not apply is empty, and the check keeps expressions from it. */
export interface RuleContext {
  readonly game: CheckedGame;
  /** As the seat that is asked about sees it, which is its `turn`. */
  readonly now: Situation<BoardGame>;
  /** What is or was played, and the game before it. */
  readonly attempt: Attempt<BoardGame> | null;
  readonly chance: Chance | null;
  readonly it: string;
  readonly next: Seat;
}

export interface GameBounds extends Bounds {
  /** The most cells on one line. */
  readonly line: number;
  /** How many moves a seat is taken to have. Only the game's code could say the most. */
  readonly moves: number;
}

export const contextOf = (
  game: CheckedGame,
  now: Situation<BoardGame>,
  attempt: Attempt<BoardGame> | null = null,
  chance: Chance | null = null,
): RuleContext => ({ game, now, attempt, chance, it: NOWHERE, next: NONE });

export const plyContext = (game: CheckedGame, after: AfterMove, chance: Chance | null = null): RuleContext =>
  contextOf(game, seenBy(after, after.mover), attemptOf(after.before, after.played), chance);

/** Where each need is met, to finish "It can be used only ...". */
export const NEEDS = {
  move: 'where there is a move to ask about: not in `mayPass`, `score`, `bonus`, an example, or the `when` and `on` of an action',
  attempt: 'in `bans` and `prefer`',
  ply: 'in effects, triggers, `endings` and `ensures`',
  it: 'in the `to` of a `set`, the `level` of a `setLevel`, and the `value` of a state that is per cell',
  chance: 'in effects and triggers',
  next: 'in `ensures`',
} as const;

export type Need = keyof typeof NEEDS;

/** The needs that are met in each kind of expression. */
export const MET = {
  board: [],
  attempt: ['move', 'attempt'],
  target: ['move'],
  effect: ['move', 'ply', 'chance'],
  ending: ['move', 'ply'],
  ensures: ['move', 'ply', 'next'],
} as const satisfies Record<string, readonly Need[]>;

export type Expression<Value> = RuleExpression<RuleContext, GameBounds, Value>;

/** How often a part can be worked out for one move, with its contracts and the next list of moves. */
const TIMES = {
  once: () => 1,
  listing: ({ seats }: GameBounds) => 2 + seats,
  move: ({ seats, moves }: GameBounds) => (2 + seats) * moves,
  score: ({ seats }: GameBounds) => 4 * seats,
};

/** A rule as it is being read, with how often each of its costs is paid. */
export class Reading extends RuleReading<RuleContext, GameBounds> {
  private readonly costs: ((bounds: GameBounds) => Work[])[] = [];

  charge(each: keyof typeof TIMES, work: (bounds: GameBounds) => Work[]): void {
    this.costs.push((bounds) => timesOver(TIMES[each](bounds), work(bounds)));
  }

  work(bounds: GameBounds): Work[] {
    return this.costs.flatMap((cost) => cost(bounds));
  }
}

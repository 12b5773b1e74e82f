import { Capability } from './capability';
import type { Rules } from './composition/rules';
import type { Seat } from './events';
import type { Game } from './game';

/** A game and its rules. A Match is one. */
export interface Playable {
  readonly game: Game;
  readonly rules: Rules;
}

/** Limits on a bot's search. */
export interface SearchLimits {
  /**
   * The number of moves to try through the kernel. It does not depend on time, so any machine gives the same answer.
   */
  readonly budget: number;
  /** Called often. Once it is true the bot gives its best answer so far, which may differ between runs. */
  readonly shouldStop?: (() => boolean) | undefined;
}

export interface BotChoice {
  /** A legal move, or `pass`. */
  readonly move: string;
  /** For the seat on turn, and higher is better. Null where the bot has no opinion. */
  readonly evaluation: number | null;
  /** What the evaluation measures. `win-chance` runs from 0 to 1; a game type's own bots may use other units. */
  readonly unit: string | null;
  /** Whether the evaluation is proven by searching to the end of the game. */
  readonly exact: boolean;
}

export interface Bot {
  readonly id: string;
  readonly version: number;
  readonly summary: string;
  /** Whether the seed changes its play. If not, self-play needs random openings. */
  readonly usesSeed: boolean;
  /** The bot that plays instead, under rules that this one cannot play. */
  substitute?(rules: Rules): Bot | null;
  /** Needs a seat on turn. */
  choose(at: Playable, seed: number, limits: SearchLimits): BotChoice;
}

/** A move or `pass`, and the game just before it. */
export interface Ply {
  readonly game: Game;
  readonly move: string;
}

export interface ReviewedPly {
  readonly ply: number;
  readonly seat: Seat;
  readonly move: string;
  /** The final margin that the seat could expect with the best move. Higher is better, whatever the variant's goal. */
  readonly evaluation: number;
  readonly bestMove: string;
  /** Whether its figures are proven by searching to the end of the game. */
  readonly exact: boolean;
}

/** How much margin was given away, in a field that the game type names after its unit, such as `pointsLost`. */
type Loss<T> = Readonly<Record<`${string}Lost`, T>>;

/** Every ply with its loss, and the sum of the losses for each seat. */
export type EngineReview = { readonly plies: readonly (ReviewedPly & Loss<number>)[] } & Loss<
  Readonly<Record<Seat, number>>
>;

/** What a game type may offer beyond the bots that play any game. */
export interface Engine {
  readonly bots: readonly Bot[];
  /**
   * For a game with one usual kind of move: null for that kind, and else the move's verb. Random play and search then
   * count all moves of one verb as one, and seldom take an optional pass.
   */
  verbOf?(move: unknown): string | null;
  /** Each seat's chance to win a game that goes on. Unless it is null, `mcts` takes it in place of a playout. */
  winChances?(at: Playable): Readonly<Record<Seat, number>> | null;
  /** The budget is for the whole game. */
  review?(plies: readonly Ply[], rules: Rules, limits: SearchLimits): EngineReview;
}

/** A game type's own bots and reviews: `ENGINE.of(reversi)`. */
export const ENGINE = new Capability<Engine>('engine');

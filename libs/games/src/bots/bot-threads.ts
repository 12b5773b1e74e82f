import type { ChosenMove, MoveRequest, Review, ReviewRequest, SerializedGame } from '@outflank/bots';
import type { MatchOptions, MatchRecord, Problem, Showcase, Variant, WrittenRules } from '@outflank/rules';

export const BOT_THREADS = Symbol('bot threads');

/** Whom a bot seat's move is for, and how long it may take. */
export interface MovePriority {
  /** Whether a person is still in the game. */
  readonly hasHuman: boolean;
  /** Those whose share of the threads it uses: the people in the game, or else its creator. */
  readonly owners: readonly string[];
  /** The time that its clock allows for this move. Infinity without a clock. */
  readonly allowanceMs: number;
}

/** The caller who is waiting for a hint or a review. */
export interface Requester {
  readonly id: string;
  /** Aborted when the caller disconnects. */
  readonly signal: AbortSignal;
  /** For work that callers share: all who have asked for it so far, so that none waits behind another's backlog. */
  readonly owners?: ReadonlySet<string>;
}

export interface MatchRequest {
  readonly variant: Variant;
  readonly options: MatchOptions;
  readonly moves: readonly string[];
  readonly withBoard?: boolean | undefined;
}

export interface OptionsRequest {
  readonly variant: Variant;
  /** Each is the whole overrides of a new game. */
  readonly candidates: readonly WrittenRules[];
}

export interface GameReview extends Review {
  /** False if it ran out of time, and some plies got less than their share of work. */
  readonly complete: boolean;
}

/**
 * Runs bots on worker threads. The app provides it, since a thread must load the game types. Each call may throw
 * Refused.
 */
export interface BotThreads {
  /** Starts a thread in advance, so that a person does not wait for its start-up. */
  warmUp(): void;
  move(request: MoveRequest, priority: MovePriority): Promise<ChosenMove>;
  /** False if playing the move hangs or ends a thread, as it would the server. The rules may still refuse it. */
  isSafe(game: SerializedGame, move: string, priority: MovePriority): Promise<boolean>;
  /** Why the seat on turn has no move that works, or null. A move that hangs counts as such a fault. */
  blockingFault(game: SerializedGame, priority: MovePriority): Promise<string | null>;
  hint(request: MoveRequest, requester: Requester): Promise<ChosenMove>;
  review(request: ReviewRequest, requester: Requester): Promise<GameReview>;
  /** Plays as many of the moves as it can begin within the limit. */
  playMatch(request: MatchRequest, limitMs: number, requester: Requester): Promise<MatchRecord>;
  /** The problems of as many of the candidates as it can begin within the limit. */
  checkOptions(request: OptionsRequest, limitMs: number, requester: Requester): Promise<Problem[][]>;
  /** A variant's start, and as many of its examples as it can play within the limit. */
  showcase(variant: Variant, limitMs: number, requester: Requester): Promise<Showcase>;
  /** Unfinished work is refused as `unavailable`. */
  close(): Promise<void>;
}

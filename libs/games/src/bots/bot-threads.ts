import type { ChosenMove, MoveRequest, Review, ReviewRequest, SerializedGame } from '@outflank/bots';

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
  hint(request: MoveRequest, requester: Requester): Promise<ChosenMove>;
  review(request: ReviewRequest, requester: Requester): Promise<GameReview>;
  /** Unfinished work is refused as `unavailable`. */
  close(): Promise<void>;
}

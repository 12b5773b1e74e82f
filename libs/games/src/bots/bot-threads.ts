import type { ChosenMove, MoveRequest, Review, ReviewRequest } from '@outflank/bots';

export const BOT_THREADS = Symbol('bot threads');

/** How soon a bot seat's move is needed. */
export interface MovePriority {
  /** Whether a person is still in the game. */
  readonly hasHuman: boolean;
  /** The time that its clock allows for this move, queueing included. Infinity without a clock. */
  readonly allowanceMs: number;
}

/** The caller who is waiting for a hint or a review. */
export interface Requester {
  readonly id: string;
  /** Aborted when the caller disconnects. */
  readonly signal: AbortSignal;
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
  /** Starts a thread in advance, so that its start-up is not charged to a bot's clock. */
  warmUp(): void;
  move(request: MoveRequest, priority: MovePriority): Promise<ChosenMove>;
  hint(request: MoveRequest, requester: Requester): Promise<ChosenMove>;
  review(request: ReviewRequest, requester: Requester): Promise<GameReview>;
  /** Unfinished work is refused as `unavailable`. */
  close(): Promise<void>;
}

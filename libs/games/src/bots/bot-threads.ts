import type { ChosenMove, MoveRequest, Review, ReviewRequest } from '@outflank/bots';

export const BOT_THREADS = Symbol('bot threads');

/** How soon a bot seat's move is needed. */
export interface Urgency {
  /** Whether a person is still in the game. */
  readonly awaited: boolean;
  /** What its clock can spare for this move, waiting included. Infinity without a clock. */
  readonly allowanceMs: number;
}

/** Who waits for a hint or a review. */
export interface Asker {
  readonly id: string;
  /** Aborted when they have gone. */
  readonly gone: AbortSignal;
}

export interface GameReview extends Review {
  /** False if it ran out of time, and some plies got less than their share of work. */
  readonly complete: boolean;
}

/** Where bots think. The app provides it, since a thread must load the game types. Each call may throw Refused. */
export interface BotThreads {
  /** Starts a thread ahead of need, so that no bot's clock pays for that. */
  warmUp(): void;
  move(request: MoveRequest, urgency: Urgency): Promise<ChosenMove>;
  hint(request: MoveRequest, asker: Asker): Promise<ChosenMove>;
  review(request: ReviewRequest, asker: Asker): Promise<GameReview>;
  /** Unfinished work is refused as `unavailable`. */
  close(): Promise<void>;
}

import type { SearchLimits } from '@outflank/rules';

/** Budgets, in moves tried through the kernel. */
export const BUDGETS = {
  /** For one move of a bot seat, or one hint. */
  live: 20_000,
  /** For one move of a playtest, which makes tens of thousands. */
  playtest: 600,
  /** For all the plies of a review together. */
  review: 150_000,
} as const;

/** `shouldStop` reads a clock, so it is called only once in this many moves. One move may take milliseconds. */
const STOP_CHECK_INTERVAL = 4;
/** A search tries this many of its first moves even when told to stop, so that it sees a win in one. */
export const MIN_MOVES_TRIED = 32;

/** Counts work against a budget. */
export class WorkCounter {
  spent = 0;
  private stopped = false;
  private nextStopCheck = 0;

  constructor(private readonly limits: SearchLimits) {}

  /** Whether the caller has asked for an answer now. */
  get interrupted(): boolean {
    if (!this.stopped && this.spent >= this.nextStopCheck) {
      this.nextStopCheck = this.spent + STOP_CHECK_INTERVAL;
      this.stopped = this.limits.shouldStop?.() ?? false;
    }
    return this.stopped;
  }

  get exhausted(): boolean {
    return this.spent >= this.limits.budget || this.interrupted;
  }
}

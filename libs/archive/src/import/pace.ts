/** Commands a second from which live play counts as busy. */
const BUSY_RATE = 40;
/**
 * Beside busy play, an import rests this many times as long as it works. The rest must also cover the server's work of
 * projecting the batch, which the import cannot time.
 */
const MOST_REST = 6;
const LONGEST_REST_MS = 2_000;
const QUIET_AFTER_MS = 10_000;
/** In events. A batch holds the log's lock, so a move that comes meanwhile waits for it. */
const BATCH = { alone: 10_000, shared: 1_500 };

/** Lets an import run flat out on a quiet server, and makes it give way as far as people are playing. */
export class Pace {
  /** The first batch cannot know, so it is a small one. */
  batchEvents = BATCH.shared;
  private lastPlay = -Infinity;
  private lastBatch: number;
  private rested = 0;

  /** Times are in milliseconds. */
  constructor(now: number) {
    this.lastBatch = now;
  }

  /** Notes a stored batch, and gives how long to rest after it. */
  after(otherCommands: number, now: number): number {
    const elapsed = Math.max(1, now - this.lastBatch);
    const worked = Math.max(0, elapsed - this.rested);
    if (otherCommands > 0) this.lastPlay = now;
    this.lastBatch = now;
    this.batchEvents = now - this.lastPlay < QUIET_AFTER_MS ? BATCH.shared : BATCH.alone;
    const busyness = Math.min(1, (1000 * otherCommands) / elapsed / BUSY_RATE);
    return (this.rested = Math.min(LONGEST_REST_MS, worked * MOST_REST * busyness));
  }
}

/** Commands a second from which live play counts as busy. */
const BUSY_RATE = 40;
/**
 * Beside busy play, an import pauses this many times as long as it works. The pause must also cover the server's work
 * of projecting the batch, which the import cannot time.
 */
const PAUSE_FACTOR = 6;
const MAX_PAUSE_MS = 2_000;
const QUIET_AFTER_MS = 10_000;
/** In events. A batch holds the log's lock, so a move that comes meanwhile waits for it. */
const BATCH = { alone: 10_000, shared: 1_500 };

/** Lets an import run at full speed on a quiet server, and slows it in proportion to live play. */
export class Throttle {
  /** The load is unknown at first, so the first batch is small. */
  batchEvents = BATCH.shared;
  private lastPlay = -Infinity;
  private lastBatch: number;
  private pauseMs = 0;

  /** Times are in milliseconds. */
  constructor(now: number) {
    this.lastBatch = now;
  }

  /** Records a stored batch, and returns how long to pause after it. */
  after(otherCommands: number, now: number): number {
    const elapsed = Math.max(1, now - this.lastBatch);
    const worked = Math.max(0, elapsed - this.pauseMs);
    if (otherCommands > 0) this.lastPlay = now;
    this.lastBatch = now;
    this.batchEvents = now - this.lastPlay < QUIET_AFTER_MS ? BATCH.shared : BATCH.alone;
    const busyness = Math.min(1, (1000 * otherCommands) / elapsed / BUSY_RATE);
    return (this.pauseMs = Math.min(MAX_PAUSE_MS, worked * PAUSE_FACTOR * busyness));
  }
}

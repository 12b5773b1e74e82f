/** Thrown through a search that must stop. Nothing half-finished is stored on the way out. */
class OutOfWork extends Error {}

const ASK_EVERY = 2048;

/** Counts the positions that searches visit, and ends them at a limit. */
export class Meter {
  nodes = 0;
  private limit = Infinity;
  private nextCheck = Infinity;

  constructor(private readonly shouldStop?: () => boolean) {}

  tick(): void {
    if (++this.nodes < this.nextCheck) return;
    if (this.nodes >= this.limit || this.shouldStop?.()) throw new OutOfWork();
    this.nextCheck = Math.min(this.limit, this.nodes + ASK_EVERY);
  }

  /** The search's result, or null if the count reached `limit` first or the caller asked to stop. */
  within<T>(limit: number, search: () => T): T | null {
    this.limit = limit;
    this.nextCheck = this.nodes;
    try {
      return search();
    } catch (error) {
      if (error instanceof OutOfWork) return null;
      throw error;
    } finally {
      this.limit = this.nextCheck = Infinity;
    }
  }
}

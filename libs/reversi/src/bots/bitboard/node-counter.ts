/** Thrown to stop a search. No partial result is stored. */
class SearchStopped extends Error {}

const CHECK_EVERY = 2048;

/** Counts the positions that searches visit, and ends them at a limit. */
export class NodeCounter {
  nodes = 0;
  private limit = Infinity;
  private nextCheck = Infinity;

  constructor(private readonly shouldStop?: () => boolean) {}

  tick(): void {
    if (++this.nodes < this.nextCheck) return;
    if (this.nodes >= this.limit || this.shouldStop?.()) throw new SearchStopped();
    this.nextCheck = Math.min(this.limit, this.nodes + CHECK_EVERY);
  }

  /** The search's result, or null if the count reached `limit` first or the caller asked to stop. */
  within<T>(limit: number, search: () => T): T | null {
    this.limit = limit;
    this.nextCheck = this.nodes;
    try {
      return search();
    } catch (error) {
      if (error instanceof SearchStopped) return null;
      throw error;
    } finally {
      this.limit = this.nextCheck = Infinity;
    }
  }
}

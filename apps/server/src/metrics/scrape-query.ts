const TIMEOUT_MS = 2000;
const RETRY_AFTER_MS = 30_000;

/** A database query for a scrape. Concurrent scrapes share one run of it, so they cannot fill the pool. */
export class ScrapeQuery<Result> {
  private running: { result: Promise<Result | null>; startedAt: number } | undefined;

  constructor(private readonly query: () => Promise<Result>) {}

  /** Null if the database fails, or does not answer soon. */
  async read(): Promise<Result | null> {
    let timer: NodeJS.Timeout | undefined;
    const timeout = new Promise<null>((resolve) => (timer = setTimeout(resolve, TIMEOUT_MS, null)));
    return Promise.race([this.run(), timeout]).finally(() => clearTimeout(timer));
  }

  private run(): Promise<Result | null> {
    const startedAt = performance.now();
    if (this.running && startedAt - this.running.startedAt < RETRY_AFTER_MS) return this.running.result;
    const result = this.query()
      .catch(() => null)
      .finally(() => {
        if (this.running?.startedAt === startedAt) this.running = undefined;
      });
    this.running = { result, startedAt };
    return result;
  }
}

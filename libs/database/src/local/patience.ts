export type Log = (line: string) => void;

const QUIET_MS = 5000;

/** Bounds a wait, and says once what it is for when it gets long. */
export class Patience {
  private readonly since = performance.now();
  private spoken = false;

  constructor(
    private readonly seconds: number,
    private readonly log: Log,
    private readonly signal?: AbortSignal,
  ) {}

  /** Call on each turn of a loop. Throws when the time is up. */
  check(awaited: string): void {
    this.signal?.throwIfAborted();
    const waited = performance.now() - this.since;
    if (waited > this.seconds * 1000) throw new Error(`Gave up after ${this.seconds} s of waiting for ${awaited}.`);
    if (waited > QUIET_MS && !this.spoken) {
      this.spoken = true;
      this.log(`Waiting for ${awaited}.`);
    }
  }
}

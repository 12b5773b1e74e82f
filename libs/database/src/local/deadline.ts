export type LogLine = (line: string) => void;

const LOG_AFTER_MS = 5000;

/** Limits a wait, and logs once what it is for if it gets long. */
export class Deadline {
  private readonly since = performance.now();
  private logged = false;

  constructor(
    private readonly seconds: number,
    private readonly log: LogLine,
    private readonly signal?: AbortSignal,
  ) {}

  /** Call on each turn of a loop. Throws when the time is up. */
  check(subject: string): void {
    this.signal?.throwIfAborted();
    const waited = performance.now() - this.since;
    if (waited > this.seconds * 1000) throw new Error(`Gave up after ${this.seconds} s of waiting for ${subject}.`);
    if (waited > LOG_AFTER_MS && !this.logged) {
      this.logged = true;
      this.log(`Waiting for ${subject}.`);
    }
  }
}

import { Logger } from '@nestjs/common';

export interface LoopTiming {
  /** The least time between two rounds. Wake-ups within it are merged, so work is batched under load. */
  readonly gapMs: number;
  /** How long after that the next round starts if nothing wakes it. */
  readonly idleMs: number;
}

/** `more` starts the next round at once; `again` starts it after the gap; `idle` waits to be woken. */
export type LoopRound = () => Promise<'more' | 'again' | 'idle'>;

const FIRST_RETRY_MS = 100;
const MAX_RETRY_MS = 5_000;

/** Runs one round of work at a time until it is stopped, and backs off while rounds fail. */
export class BackgroundLoop {
  private readonly logger = new Logger('EventLog');
  private readonly finished: Promise<void>;
  private stopped = false;
  private woken = false;
  private pausing: { until: 'time' | 'woken'; end: () => void } | null = null;

  constructor(
    private readonly title: string,
    private readonly timing: LoopTiming,
    private readonly round: LoopRound,
  ) {
    this.finished = this.run();
  }

  wake(): void {
    this.woken = true;
    if (this.pausing?.until === 'woken') this.pausing.end();
  }

  /** Resolves once the round in progress has ended. */
  stop(): Promise<void> {
    this.stopped = true;
    this.pausing?.end();
    return this.finished;
  }

  private async run(): Promise<void> {
    // The owner may still be setting up what a round needs.
    await Promise.resolve();
    let failures = 0;
    while (!this.stopped) {
      this.woken = false;
      try {
        const next = await this.round();
        if (failures > 0) this.logger.log(`${this.title} is running again.`);
        failures = 0;
        if (next !== 'more') await this.pauseFor(this.timing.gapMs, 'time');
        if (next === 'idle') await this.pauseFor(this.timing.idleMs, 'woken');
      } catch (error) {
        const pause = Math.min(FIRST_RETRY_MS * 2 ** failures++, MAX_RETRY_MS);
        // Only the message: a failed query's error also carries its parameters.
        const cause = error instanceof Error ? error.message || error.name : String(error);
        this.logger.warn(`${this.title} failed, and tries again in ${pause} ms: ${cause}`);
        await this.pauseFor(pause, 'time');
      }
    }
  }

  private async pauseFor(ms: number, until: 'time' | 'woken'): Promise<void> {
    if (this.stopped || (until === 'woken' && this.woken)) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((end) => {
      timer = setTimeout(end, ms);
      this.pausing = { until, end };
    });
    clearTimeout(timer);
    this.pausing = null;
  }
}

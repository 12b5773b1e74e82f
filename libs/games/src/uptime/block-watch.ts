import type { Period } from './spans';

const TICK_MS = 20;
const MAX_BLOCKS = 10_000;

/** Notices when this thread has been blocked. Its times are readings of `performance.now()`. */
export class BlockWatch {
  private timer: NodeJS.Timeout | undefined;
  private lastTick = performance.now();
  private blocks: Period[] = [];

  /** Only blocks between these lengths are kept. */
  constructor(
    private readonly minMs: number,
    private readonly maxMs: number,
  ) {}

  get last(): Period | undefined {
    // The timer may not have had its turn yet.
    this.tick();
    return this.blocks.at(-1);
  }

  since(moment: number): Period[] {
    this.tick();
    return this.blocks.slice(this.blocks.findLastIndex(({ until }) => until <= moment) + 1);
  }

  start(): void {
    this.lastTick = performance.now();
    this.timer = setInterval(() => this.tick(), TICK_MS).unref();
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private tick(): void {
    const [since, until] = [this.lastTick, performance.now()];
    this.lastTick = until;
    if (until - since < this.minMs || until - since > this.maxMs) return;
    if (this.blocks.push({ since, until }) > MAX_BLOCKS) this.blocks = this.blocks.slice(MAX_BLOCKS / 2);
  }
}

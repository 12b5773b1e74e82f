/** The share of time that the work may take, counting its waits for the database. */
const SHARE = 0.25;
/** So much work may be done with no pause after a quiet spell. */
const BURST_MS = 50;
const MAX_PAUSE_MS = 3000;
const MAX_GROUP = 25;
/** How far down its lane the rest of an item's group is sought. */
const LOOK_AHEAD = 100;

/**
 * Works on one group of items at a time, and pauses so as to keep within a share of time. Each lane that has items gets an equal
 * part of that time, so a long lane never holds up a short one.
 */
export class PacedQueue<Item, Lane> {
  private readonly lanes = new Map<Lane, { readonly items: Set<Item>; spentMs: number }>();
  private isStopped = false;
  private endPause: (() => void) | undefined;
  private running: Promise<void> | null = null;
  /** What the lane that was last served had spent. An idle lane starts from here, so it cannot save time up. */
  private levelMs = 0;
  /** When the work so far will have been only its share of the time. */
  private evenAt = 0;

  /** `work` must not throw. An item with no group is worked on alone. */
  constructor(
    private readonly work: (items: readonly Item[]) => Promise<void>,
    private readonly groupOf: (item: Item) => string | undefined = () => undefined,
  ) {}

  /** An item that waits in several lanes is worked on once, at its first turn. */
  add(item: Item, name: Lane): void {
    const lane = this.lanes.get(name) ?? { items: new Set<Item>(), spentMs: 0 };
    this.lanes.set(name, lane);
    lane.spentMs = Math.max(lane.spentMs, this.levelMs);
    lane.items.add(item);
    this.running ??= this.run();
  }

  delete(item: Item): void {
    for (const { items } of this.lanes.values()) items.delete(item);
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    this.endPause?.();
    await this.running;
  }

  private async run(): Promise<void> {
    // Lets the caller add the rest of its items.
    await Promise.resolve();
    while (!this.isStopped) {
      const pauseMs = this.evenAt - performance.now() - BURST_MS / SHARE;
      if (pauseMs > 0) {
        await this.pause(Math.ceil(pauseMs));
        continue;
      }
      const waiting = [...this.lanes.values()].filter(({ items }) => items.size > 0);
      const [lane] = waiting.sort((one, other) => one.spentMs - other.spentMs);
      if (!lane) break;
      const items = this.firstGroupOf(lane.items);
      for (const item of items) this.delete(item);
      this.levelMs = lane.spentMs;
      const start = performance.now();
      await this.work(items);
      const end = performance.now();
      lane.spentMs += end - start;
      this.evenAt = Math.min(Math.max(this.evenAt, start) + (end - start) / SHARE, end + MAX_PAUSE_MS);
    }
    this.running = null;
  }

  private firstGroupOf(items: ReadonlySet<Item>): Item[] {
    const found: Item[] = [];
    let group: string | undefined;
    let seen = 0;
    for (const item of items) {
      if (seen++ === 0) group = this.groupOf(item);
      if (this.groupOf(item) === group) found.push(item);
      if (group === undefined || found.length === MAX_GROUP || seen === LOOK_AHEAD) break;
    }
    return found;
  }

  private async pause(ms: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((end) => (timer = setTimeout((this.endPause = end), ms)));
    clearTimeout(timer);
  }
}

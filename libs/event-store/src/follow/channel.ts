import type { StoredEvent } from '../events';
import type { WakeQueue } from './wake-queue';

/** One stream's events, held once for all its followers on this node. A follower is only a version within it. */
export class Channel {
  followers = 0;
  private readonly events: StoredEvent[] = [];
  /** With the version that each has reached. */
  private readonly waiting = new Map<() => void, number>();
  private closed = false;

  constructor(
    readonly stream: string,
    private readonly wakeQueue: WakeQueue,
  ) {}

  get held(): readonly StoredEvent[] {
    return this.events;
  }

  get version(): number {
    return this.events.length;
  }

  get isOpen(): boolean {
    return !this.closed;
  }

  /** Takes a read that starts at the last event held. If that event is gone or replaced, the log was rewound. */
  extend(read: readonly StoredEvent[]): void {
    const last = this.events.at(-1);
    if (last && (read[0]?.sequence !== last.sequence || read[0].at !== last.at)) {
      this.close();
      return;
    }
    for (const event of read.slice(last ? 1 : 0)) this.events.push(event);
    this.notify();
  }

  close(): void {
    this.closed = true;
    this.notify();
  }

  async *commands(afterVersion: number, signal: AbortSignal): AsyncGenerator<StoredEvent[]> {
    let version = afterVersion;
    // Thousands can arrive at once, each with a game's past to catch up on.
    if (!signal.aborted && this.isOpen) await this.turnAfter(version, signal);
    while (!signal.aborted && this.isOpen) {
      if (version >= this.version) {
        await this.turnAfter(version, signal);
        continue;
      }
      const first = version;
      while (this.events[version]?.endsCommand === false) version++;
      yield this.events.slice(first, ++version);
    }
  }

  /** Waits for an event beyond `version`, and then for the follower's turn in the queue. */
  private turnAfter(version: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const resume = (): void => {
        this.waiting.delete(resume);
        signal.removeEventListener('abort', resume);
        resolve();
      };
      this.waiting.set(resume, version);
      signal.addEventListener('abort', resume);
      if (version < this.version) this.wakeQueue.add(resume, this.version - version);
    });
  }

  private notify(): void {
    for (const [resume, version] of this.waiting) this.wakeQueue.add(resume, this.version - version);
  }
}

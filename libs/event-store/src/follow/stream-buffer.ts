import type { StoredEvent } from '../events';
import type { WakeQueue } from './wake-queue';

/** One stream's events, shared by all its followers on this node. Each follower keeps only its version. */
export class StreamBuffer {
  followers = 0;
  private readonly events: StoredEvent[] = [];
  /** Each waiting follower's callback, and the version that it has reached. */
  private readonly waiting = new Map<() => void, number>();
  private closed = false;

  constructor(
    readonly stream: string,
    private readonly wakeQueue: WakeQueue,
  ) {}

  get buffered(): readonly StoredEvent[] {
    return this.events;
  }

  get version(): number {
    return this.events.length;
  }

  get isOpen(): boolean {
    return !this.closed;
  }

  /** `read` starts at the last buffered event. If that event is gone or replaced, the log was rewound. */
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
    // Queues even the first read: thousands of followers can connect at once, each with past events to send.
    if (!signal.aborted && this.isOpen) await this.waitAfter(version, signal);
    while (!signal.aborted && this.isOpen) {
      if (version >= this.version) {
        await this.waitAfter(version, signal);
        continue;
      }
      const first = version;
      while (this.events[version]?.endsCommand === false) version++;
      yield this.events.slice(first, ++version);
    }
  }

  /** Waits for an event beyond `version`, and then for the follower's turn in the queue. */
  private waitAfter(version: number, signal: AbortSignal): Promise<void> {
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

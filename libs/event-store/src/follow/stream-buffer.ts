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

  holds({ version, sequence }: Pick<StoredEvent, 'version' | 'sequence'>): boolean {
    return this.events[version - 1]?.sequence === sequence;
  }

  /** Takes a command that this node has just stored. False if it is not the next one. */
  add(events: readonly StoredEvent[]): boolean {
    if (events[0]?.version !== this.version + 1) return false;
    for (const event of events) this.events.push(event);
    this.notify();
    return true;
  }

  /** `read` starts at `from`, a version that was buffered. If such an event is gone or replaced, the log was rewound. */
  extend(read: readonly StoredEvent[], from: number): void {
    const isReplaced = (event: StoredEvent): boolean =>
      event.version <= this.version && (!this.holds(event) || this.events[event.version - 1]?.at !== event.at);
    if ((from > 0 && read.length === 0) || read.some(isReplaced)) {
      this.close();
      return;
    }
    for (const event of read) if (event.version > this.version) this.events.push(event);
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

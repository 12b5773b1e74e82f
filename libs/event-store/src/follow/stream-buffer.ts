import type { StoredEvent } from '../events';
import type { WakeQueue } from './wake-queue';

export interface Follower {
  version: number;
  /** Ends their latest wait. */
  wake: (() => void) | null;
}

/** One stream's events, shared by all its followers on this node. Each follower keeps only its version. */
export class StreamBuffer {
  followers = 0;
  private readonly events: StoredEvent[] = [];
  private readonly waiting = new Set<Follower>();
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

  /** The follower's next command, which must be buffered. */
  takeCommand(follower: Follower): StoredEvent[] {
    const first = follower.version;
    while (this.events[follower.version]?.endsCommand === false) follower.version++;
    return this.events.slice(first, ++follower.version);
  }

  /** Waits for an event beyond the follower's version, and then for their turn in the queue. */
  wait(follower: Follower): Promise<void> {
    return new Promise((resolve) => {
      follower.wake = resolve;
      if (follower.version < this.version) this.wakeQueue.add(resolve, this.version - follower.version);
      else this.waiting.add(follower);
    });
  }

  /** At once, for one who is leaving. */
  wake(follower: Follower): void {
    this.waiting.delete(follower);
    follower.wake?.();
  }

  private notify(): void {
    for (const { version, wake } of this.waiting) if (wake) this.wakeQueue.add(wake, this.version - version);
    this.waiting.clear();
  }
}

import type { OnModuleDestroy } from '@nestjs/common';
import type { Database } from '@outflank/database';
import type { StoredEvent } from '../events';
import { EVENT_COLUMNS, selectEvents } from '../read/event-rows';
import { BackgroundLoop, type Pace } from './background-loop';
import { Channel } from './channel';
import type { LogChange, LogTail } from './log-tail';
import { WakeQueue } from './wake-queue';

const PACE: Pace = { gapMs: 1, idleMs: 60_000 };
const STREAMS_PER_READ = 200;

// ORDER BY keeps the subquery apart from the join, so each stream is one probe of its index.
const FROM_VERSIONS = `
  SELECT e.* FROM unnest($1::text[], $2::integer[]) AS wanted (name, first), LATERAL (
    SELECT ${EVENT_COLUMNS} FROM events WHERE stream = wanted.name AND version >= wanted.first ORDER BY version
  ) e
  ORDER BY e.sequence`;

/** Follows streams live. One query serves every stream that changed, however many follow each. */
export class LiveStreams implements OnModuleDestroy {
  private readonly channels = new Map<string, Channel>();
  private readonly stale = new Set<Channel>();
  private readonly wakeQueue = new WakeQueue();
  private reader: BackgroundLoop | null = null;
  private closed = false;

  constructor(
    private readonly database: Database,
    private readonly tail: LogTail,
  ) {}

  /**
   * Yields one command's events at a time, past and then live, and waits out a database outage. It ends on abort,
   * on shutdown and when the log is rewound. Followers share the event objects, so they must not change them.
   */
  async *follow(stream: string, afterVersion: number, signal: AbortSignal): AsyncIterable<StoredEvent[]> {
    if (!Number.isInteger(afterVersion) || afterVersion < 0) {
      throw new RangeError(`afterVersion must be a whole number from 0, not ${afterVersion}.`);
    }
    // Postgres would refuse the name, and with it the read that other streams share.
    if (stream.includes('\0')) throw new RangeError("A stream's name cannot hold NUL.");
    if (this.closed || signal.aborted) return;

    const channel = this.join(stream);
    let joined = true;
    const leave = (): void => {
      if (joined) this.leave(channel);
      joined = false;
    };
    // An aborted follower may never pull again, and then `finally` never runs.
    signal.addEventListener('abort', leave);
    try {
      yield* channel.commands(afterVersion, signal);
    } finally {
      signal.removeEventListener('abort', leave);
      leave();
    }
  }

  /** What this node holds of a stream for its followers, at no cost. The log may have more. */
  held(stream: string): readonly StoredEvent[] {
    const channel = this.channels.get(stream);
    return channel?.isOpen ? channel.held : [];
  }

  /** The first of Nest's shutdown steps: the HTTP server cannot close while followers hold responses open. */
  async onModuleDestroy(): Promise<void> {
    this.closed = true;
    this.endAll();
    await this.reader?.stop();
  }

  private join(stream: string): Channel {
    if (!this.reader) {
      this.reader = new BackgroundLoop('Reading live streams', PACE, () => this.readStale());
      this.tail.listen((change) => this.notice(change));
    }
    let channel = this.channels.get(stream);
    if (!channel?.isOpen) {
      channel = new Channel(stream, this.wakeQueue);
      this.channels.set(stream, channel);
      this.refresh(channel);
    }
    channel.followers++;
    return channel;
  }

  private leave(channel: Channel): void {
    if (--channel.followers > 0) return;
    this.stale.delete(channel);
    if (this.channels.get(channel.stream) === channel) this.channels.delete(channel.stream);
  }

  private notice(change: LogChange): void {
    if (change.kind === 'rewound') {
      this.endAll();
      return;
    }
    for (const stream of change.kind === 'appended' ? change.streams : this.channels.keys()) {
      const channel = this.channels.get(stream);
      if (channel) this.refresh(channel);
    }
  }

  private refresh(channel: Channel): void {
    this.stale.add(channel);
    this.reader?.wake();
  }

  private endAll(): void {
    for (const channel of this.channels.values()) channel.close();
    this.channels.clear();
    this.stale.clear();
  }

  private async readStale(): Promise<'more' | 'idle'> {
    const taken = [...this.stale].slice(0, STREAMS_PER_READ);
    if (taken.length === 0) return 'idle';
    // Before the read, so that a change noticed during it marks the channel again.
    for (const channel of taken) this.stale.delete(channel);
    const open = taken.filter((channel) => channel.isOpen);
    const read = new Map<string, StoredEvent[]>(open.map(({ stream }) => [stream, []]));
    try {
      const values = [open.map(({ stream }) => stream), open.map(({ version }) => version)];
      for (const event of await selectEvents(this.database.pool, FROM_VERSIONS, values)) {
        read.get(event.stream)?.push(event);
      }
    } catch (error) {
      for (const channel of open) if (channel.followers > 0) this.stale.add(channel);
      throw error;
    }
    for (const channel of open) channel.extend(read.get(channel.stream) ?? []);
    return 'more';
  }
}

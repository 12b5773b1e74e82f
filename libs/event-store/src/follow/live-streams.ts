import type { OnModuleDestroy } from '@nestjs/common';
import type { Database } from '@outflank/database';
import type { StoredEvent } from '../events';
import { EVENT_COLUMNS, selectEvents } from '../read/event-rows';
import { BackgroundLoop, type LoopTiming } from './background-loop';
import { StreamBuffer, type Follower } from './stream-buffer';
import type { LogChange, LogTail } from './log-tail';
import { WakeQueue } from './wake-queue';

const TIMING: LoopTiming = { gapMs: 1, idleMs: 60_000 };
const STREAMS_PER_READ = 200;

/** A call, since TypeScript would take a property to be the same after an `await`. */
const isAborted = (signal: AbortSignal): boolean => signal.aborted;

// ORDER BY keeps the subquery apart from the join, so each stream is one probe of its index.
const FROM_VERSIONS = `
  SELECT e.* FROM unnest($1::text[], $2::integer[]) AS wanted (name, first), LATERAL (
    SELECT ${EVENT_COLUMNS} FROM events WHERE stream = wanted.name AND version >= wanted.first ORDER BY version
  ) e
  ORDER BY e.sequence`;

/**
 * Follows streams live. This node's own commands are handed over with no query, and one query serves every stream that
 * other nodes changed, however many follow each.
 */
export class LiveStreams implements OnModuleDestroy {
  private readonly buffers = new Map<string, StreamBuffer>();
  private readonly stale = new Set<StreamBuffer>();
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
    if (this.closed || isAborted(signal)) return;

    const buffer = this.join(stream);
    const follower: Follower = { version: afterVersion, wake: null };
    let joined = true;
    const leave = (): void => {
      if (joined) this.leave(buffer);
      joined = false;
      buffer.wake(follower);
    };
    // An aborted follower may never pull again, and then `finally` never runs.
    signal.addEventListener('abort', leave);
    try {
      // Queues even the first read: thousands of followers can connect at once, each with past events to send.
      await buffer.wait(follower);
      while (buffer.isOpen && !isAborted(signal)) {
        if (follower.version >= buffer.version) await buffer.wait(follower);
        else yield buffer.takeCommand(follower);
      }
    } finally {
      signal.removeEventListener('abort', leave);
      leave();
    }
  }

  followersOf(stream: string): number {
    return this.buffers.get(stream)?.followers ?? 0;
  }

  /** The events that this node has buffered for a stream's followers. The log may have more. */
  buffered(stream: string): readonly StoredEvent[] {
    const buffer = this.buffers.get(stream);
    return buffer?.isOpen ? buffer.buffered : [];
  }

  /** Ends every stream, now and from now on: the HTTP server cannot close while followers hold responses open. */
  close(): void {
    this.closed = true;
    this.endAll();
  }

  async onModuleDestroy(): Promise<void> {
    this.close();
    await this.reader?.stop();
  }

  private join(stream: string): StreamBuffer {
    if (!this.reader) {
      this.reader = new BackgroundLoop('Reading live streams', TIMING, () => this.readStale());
      this.tail.listen((change) => this.onChange(change));
    }
    let buffer = this.buffers.get(stream);
    if (!buffer?.isOpen) {
      buffer = new StreamBuffer(stream, this.wakeQueue);
      this.buffers.set(stream, buffer);
      this.refresh(buffer);
    }
    buffer.followers++;
    return buffer;
  }

  private leave(buffer: StreamBuffer): void {
    if (--buffer.followers > 0) return;
    this.stale.delete(buffer);
    if (this.buffers.get(buffer.stream) === buffer) this.buffers.delete(buffer.stream);
  }

  private onChange(change: LogChange): void {
    switch (change.kind) {
      case 'committed': {
        const buffer = this.buffers.get(change.events[0]?.stream ?? '');
        if (buffer && !buffer.add(change.events)) this.refresh(buffer);
        break;
      }
      case 'appended':
        for (const end of change.commands) {
          const buffer = this.buffers.get(end.stream);
          if (buffer && !buffer.holds(end)) this.refresh(buffer);
        }
        break;
      case 'unknown':
        for (const buffer of this.buffers.values()) this.refresh(buffer);
        break;
      case 'rewound':
        this.endAll();
    }
  }

  private refresh(buffer: StreamBuffer): void {
    this.stale.add(buffer);
    this.reader?.wake();
  }

  private endAll(): void {
    for (const buffer of this.buffers.values()) buffer.close();
    this.buffers.clear();
    this.stale.clear();
  }

  private async readStale(): Promise<'more' | 'idle'> {
    const taken = [...this.stale].slice(0, STREAMS_PER_READ);
    if (taken.length === 0) return 'idle';
    // Before the read, so that a change during it marks the buffer as stale again.
    for (const buffer of taken) this.stale.delete(buffer);
    const open = taken.filter((buffer) => buffer.isOpen);
    const read = new Map<string, StoredEvent[]>(open.map(({ stream }) => [stream, []]));
    const versions = open.map(({ version }) => version);
    try {
      const values = [open.map(({ stream }) => stream), versions];
      for (const event of await selectEvents(this.database.pool, FROM_VERSIONS, values)) {
        read.get(event.stream)?.push(event);
      }
    } catch (error) {
      for (const buffer of open) if (buffer.followers > 0) this.stale.add(buffer);
      throw error;
    }
    open.forEach((buffer, index) => buffer.extend(read.get(buffer.stream) ?? [], versions[index] ?? 0));
    return 'more';
  }
}

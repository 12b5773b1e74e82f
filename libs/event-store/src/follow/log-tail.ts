import type { OnApplicationShutdown } from '@nestjs/common';
import type { Database } from '@outflank/database';
import type { StoredEvent } from '../events';
import { LOG_START, type LogPosition, positionOf, positionsAndHead } from '../read/log-position';
import { selectRows } from '../read/select-rows';
import { BackgroundLoop, type LoopTiming } from './background-loop';

/** The last event of a command. */
export type CommandEnd = Pick<StoredEvent, 'stream' | 'version' | 'sequence'>;

/**
 * `committed` is this node's own command, and `appended` is what a poll found. `unknown` means that anything may have
 * changed: the tail has just started, reconnected or fallen far behind.
 */
export type LogChange =
  | { kind: 'committed'; events: readonly StoredEvent[] }
  | { kind: 'appended'; commands: readonly CommandEnd[] }
  | { kind: 'unknown' }
  | { kind: 'rewound' };

const TIMING: LoopTiming = { gapMs: 100, idleMs: 0 };
const MAX_EVENTS_PER_POLL = 10_000;

/**
 * Reports changes to the log; a node has one. It polls for other nodes' appends, which needs no NOTIFY and so works
 * through any pooler. The node's own appends are reported at once, and a poll may report them again.
 */
export class LogTail implements OnApplicationShutdown {
  private readonly listeners = new Set<(change: LogChange) => void>();
  private running: { loop: BackgroundLoop; unsubscribe: () => void } | null = null;
  private seen: LogPosition | null = null;
  /** This node's commands beyond `seen`, which a poll need not read. */
  private own: (readonly StoredEvent[])[] = [];
  private reconnected = false;
  private committedAt = -Infinity;

  constructor(private readonly database: Database) {}

  /** The first listener starts the polling, which goes on until shutdown. */
  listen(listener: (change: LogChange) => void): void {
    this.listeners.add(listener);
    this.running ??= {
      loop: new BackgroundLoop('Following the log', TIMING, () => this.poll()),
      unsubscribe: this.database.onReset(() => {
        this.reconnected = true;
      }),
    };
  }

  get msSinceOwnCommit(): number {
    return performance.now() - this.committedAt;
  }

  committed(events: readonly StoredEvent[]): void {
    this.committedAt = performance.now();
    if (!this.running) return;
    // The log may be another one, so what listeners hold must be compared with it first.
    if (this.reconnected) {
      this.emit({ kind: 'appended', commands: events.slice(-1) });
      return;
    }
    if (this.own.length < MAX_EVENTS_PER_POLL) this.own.push(events);
    this.emit({ kind: 'committed', events });
  }

  async onApplicationShutdown(): Promise<void> {
    this.running?.unsubscribe();
    await this.running?.loop.stop();
  }

  private async poll(): Promise<'again'> {
    const lastOwn = this.own.at(-1)?.at(-1);
    const known = [this.seen ?? LOG_START, lastOwn ? positionOf(lastOwn) : LOG_START];
    const sequences = known.map(({ sequence }) => sequence);
    const found = await positionsAndHead(this.database.pool, sequences);
    const head = found.at(-1) ?? LOG_START;
    const isIntact = known.every((one) => found.some(({ digest }) => digest === one.digest));
    const { reconnected } = this;
    this.reconnected = false;
    const change: LogChange | null = isIntact ? await this.changeUpTo(head, reconnected) : { kind: 'rewound' };
    this.seen = head;
    this.own = isIntact ? this.own.filter(([first]) => first && first.sequence > head.sequence) : [];
    if (change) this.emit(change);
    return 'again';
  }

  private emit(change: LogChange): void {
    for (const listener of this.listeners) listener(change);
  }

  private async changeUpTo(head: LogPosition, reconnected: boolean): Promise<LogChange | null> {
    if (!this.seen || reconnected) return { kind: 'unknown' };
    let reported = this.seen.sequence;
    for (const events of this.own) if (events[0]?.sequence === reported + 1) reported += events.length;
    if (reported >= head.sequence) return null;
    if (head.sequence - reported > MAX_EVENTS_PER_POLL) return { kind: 'unknown' };
    const commands = await selectRows<CommandEnd>(
      this.database.pool,
      'SELECT stream, version, sequence::float8 FROM events WHERE sequence > $1 AND sequence <= $2 AND ends_command',
      [reported, head.sequence],
    );
    return { kind: 'appended', commands };
  }
}

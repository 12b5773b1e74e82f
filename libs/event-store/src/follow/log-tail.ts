import type { OnApplicationShutdown } from '@nestjs/common';
import type { Database } from '@outflank/database';
import { type LogPosition, readPositions } from '../read/log-position';
import { selectRows } from '../read/select-rows';
import { BackgroundLoop, type LoopTiming } from './background-loop';

/** `unknown` means that anything may have changed: the tail has just started, reconnected or fallen far behind. */
export type LogChange = { kind: 'appended'; streams: readonly string[] } | { kind: 'unknown' } | { kind: 'rewound' };

const TIMING: LoopTiming = { gapMs: 100, idleMs: 0 };
const MAX_EVENTS_PER_POLL = 10_000;

/**
 * Reports changes to the log; a node has one. It polls for other nodes' appends, which needs no NOTIFY and so works
 * through any pooler. The node's own appends are reported at once, and again by the next poll.
 */
export class LogTail implements OnApplicationShutdown {
  private readonly listeners = new Set<(change: LogChange) => void>();
  private running: { loop: BackgroundLoop; unsubscribe: () => void } | null = null;
  private seen: LogPosition | null = null;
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

  committed(stream: string): void {
    this.committedAt = performance.now();
    this.emit({ kind: 'appended', streams: [stream] });
  }

  async onApplicationShutdown(): Promise<void> {
    this.running?.unsubscribe();
    await this.running?.loop.stop();
  }

  private async poll(): Promise<'again'> {
    const { head, position } = await readPositions(this.database.pool, this.seen?.sequence ?? 0);
    const change = await this.changeUpTo(head, position);
    this.seen = head;
    if (change) this.emit(change);
    return 'again';
  }

  private emit(change: LogChange): void {
    for (const listener of this.listeners) listener(change);
  }

  private async changeUpTo(head: LogPosition, atSeen: LogPosition | null): Promise<LogChange | null> {
    const { seen, reconnected } = this;
    this.reconnected = false;
    if (seen && atSeen?.digest !== seen.digest) return { kind: 'rewound' };
    if (!seen || reconnected || head.sequence - seen.sequence > MAX_EVENTS_PER_POLL) return { kind: 'unknown' };
    if (head.sequence === seen.sequence) return null;
    const rows = await selectRows<{ stream: string }>(
      this.database.pool,
      'SELECT stream FROM events WHERE sequence > $1 AND sequence <= $2 AND ends_command',
      [seen.sequence, head.sequence],
    );
    return { kind: 'appended', streams: rows.map((row) => row.stream) };
  }
}

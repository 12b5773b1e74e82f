import type { OnApplicationShutdown } from '@nestjs/common';
import type { Database } from '@outflank/database';
import { type Mark, viewLog } from '../read/mark';
import { selectRows } from '../read/select-rows';
import { BackgroundLoop, type Pace } from './background-loop';

/** `unknown` means that anything may have changed: the tail has just started, reconnected or fallen far behind. */
export type LogChange = { kind: 'appended'; streams: readonly string[] } | { kind: 'unknown' } | { kind: 'rewound' };

const PACE: Pace = { gapMs: 100, idleMs: 0 };
const LONGEST_STEP = 10_000;

/**
 * A node's one watcher of the log. It polls for what others append, which needs no NOTIFY and so works through any
 * pooler. The node's own appends are told at once, and then again by the next poll.
 */
export class LogTail implements OnApplicationShutdown {
  private readonly listeners = new Set<(change: LogChange) => void>();
  private running: { loop: BackgroundLoop; unsubscribe: () => void } | null = null;
  private seen: Mark | null = null;
  private reconnected = false;
  private committedAt = -Infinity;

  constructor(private readonly database: Database) {}

  /** The first listener starts the polling, which goes on until shutdown. */
  listen(listener: (change: LogChange) => void): void {
    this.listeners.add(listener);
    this.running ??= {
      loop: new BackgroundLoop('Following the log', PACE, () => this.poll()),
      unsubscribe: this.database.onReset(() => {
        this.reconnected = true;
      }),
    };
  }

  /** In milliseconds. */
  get sinceOwnCommit(): number {
    return performance.now() - this.committedAt;
  }

  committed(stream: string): void {
    this.committedAt = performance.now();
    this.tell({ kind: 'appended', streams: [stream] });
  }

  async onApplicationShutdown(): Promise<void> {
    this.running?.unsubscribe();
    await this.running?.loop.stop();
  }

  private async poll(): Promise<'again'> {
    const { head, mark } = await viewLog(this.database.pool, this.seen?.sequence ?? 0);
    const change = await this.changeUpTo(head, mark);
    this.seen = head;
    if (change) this.tell(change);
    return 'again';
  }

  private tell(change: LogChange): void {
    for (const listener of this.listeners) listener(change);
  }

  private async changeUpTo(head: Mark, atSeen: Mark | null): Promise<LogChange | null> {
    const { seen, reconnected } = this;
    this.reconnected = false;
    if (seen && atSeen?.digest !== seen.digest) return { kind: 'rewound' };
    if (!seen || reconnected || head.sequence - seen.sequence > LONGEST_STEP) return { kind: 'unknown' };
    if (head.sequence === seen.sequence) return null;
    const rows = await selectRows<{ stream: string }>(
      this.database.pool,
      'SELECT stream FROM events WHERE sequence > $1 AND sequence <= $2 AND ends_command',
      [seen.sequence, head.sequence],
    );
    return { kind: 'appended', streams: rows.map((row) => row.stream) };
  }
}

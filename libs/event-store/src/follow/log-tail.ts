import type { OnApplicationShutdown } from '@nestjs/common';
import type { Database } from '@outflank/database';
import { type Mark, viewLog } from '../read/mark';
import { selectRows } from '../read/select-rows';
import { BackgroundLoop, type Pace } from './background-loop';

/** `unknown` means that anything may have changed: the tail has just started, reconnected or fallen far behind. */
export type LogChange = { kind: 'appended'; streams: readonly string[] } | { kind: 'unknown' } | { kind: 'rewound' };

const PACE: Pace = { gapMs: 10, idleMs: 140 };
const LONGEST_STEP = 10_000;

/** A node's one watcher of the log. It polls, which needs no NOTIFY and so works through any pooler. */
export class LogTail implements OnApplicationShutdown {
  private readonly listeners = new Set<(change: LogChange) => void>();
  private running: { loop: BackgroundLoop; unsubscribe: () => void } | null = null;
  private seen: Mark | null = null;
  private reconnected = false;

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

  /** Polls now rather than at the next interval. */
  wake(): void {
    this.running?.loop.wake();
  }

  async onApplicationShutdown(): Promise<void> {
    this.running?.unsubscribe();
    await this.running?.loop.stop();
  }

  private async poll(): Promise<'idle'> {
    const { head, mark } = await viewLog(this.database.pool, this.seen?.sequence ?? 0);
    const change = await this.changeUpTo(head, mark);
    this.seen = head;
    if (change) for (const listener of this.listeners) listener(change);
    return 'idle';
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

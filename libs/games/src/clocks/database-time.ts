import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Database } from '@outflank/database';
import type { Rules } from '@outflank/rules';

const READ_EVERY_MS = 1000;
const MAX_AGE_MS = 2000;
const READ = { text: 'SELECT extract(epoch FROM clock_timestamp())::float8 * 1000 AS now', query_timeout: 15_000 };

/** The database's time, which all nodes share. It is read periodically, and extrapolated in between. */
@Injectable()
export class DatabaseTime implements OnModuleInit, OnModuleDestroy {
  /** What to add to `performance.now()`, once the time has been read. */
  offset = -Infinity;
  private readAt = { steady: -Infinity, wall: -Infinity };
  private reading: Promise<void> | null = null;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly database: Database) {}

  /** Reads ahead of need, so that no move waits for it. After a failure, `now` reads again and reports its own. */
  async onModuleInit(): Promise<void> {
    await this.refresh();
    this.timer = setInterval(() => void this.refresh().catch(() => undefined), READ_EVERY_MS).unref();
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  /** In whole milliseconds since 1970. */
  async now(): Promise<number> {
    // The monotonic clock stops while a machine sleeps, so the wall clock is checked too.
    const age = Math.max(performance.now() - this.readAt.steady, Math.abs(Date.now() - this.readAt.wall));
    if (age > MAX_AGE_MS) await this.refresh();
    return Math.floor(performance.now() + this.offset);
  }

  /** Rules without a clock ignore the time, so it is not read for them. */
  async nowFor(rules: Rules): Promise<number> {
    return rules.slots.timeControl ? this.now() : 0;
  }

  private refresh(): Promise<void> {
    return (this.reading ??= this.read().finally(() => (this.reading = null)));
  }

  /**
   * The database read its clock at some point in the round trip. An offset consistent with that is kept, so a slow trip
   * adds no error.
   */
  private async read(): Promise<void> {
    const sent = performance.now();
    const [row] = (await this.database.pool.query<{ now: number }>(READ)).rows;
    const received = performance.now();
    if (!row) throw new Error('The database did not tell the time.');
    const fits = this.offset <= row.now - sent;
    this.offset = Math.max(fits ? this.offset : -Infinity, row.now - received);
    this.readAt = { steady: received, wall: Date.now() };
  }
}

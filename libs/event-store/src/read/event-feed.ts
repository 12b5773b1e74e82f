import type { Database } from '@outflank/database';
import type { Pool } from 'pg';
import type { StoredEvent } from '../events';
import { CursorExpired, makeCursor, parseCursor } from './cursor';
import { EVENT_COLUMNS, selectEvents } from './event-rows';
import { LOG_START, type Mark, markOf, viewLog } from './mark';
import { selectRows } from './select-rows';
import { chainUpcasters, type Upcast, type Upcaster } from './upcasting';

export interface FeedQuery {
  /** The `next` of an earlier page. */
  readonly after?: string;
  readonly limit: number;
  readonly type?: readonly string[];
  readonly stream?: string;
  /** Events stored at or after this time. */
  readonly from?: Date;
  /** Events stored before this time. */
  readonly to?: Date;
  /** Reads the log as it was when this sequence was its head. */
  readonly asOf?: number;
}

export interface FeedPage {
  readonly events: StoredEvent[];
  /** Moves on over whatever the filters passed by. The feed is exhausted when it stays the same. */
  readonly next: string;
  readonly head: number;
}

/** The most events that one call looks at, so that a filter which matches nothing still answers quickly. */
export const SCAN_LIMIT = 50_000;

/** The whole log in pages, for readers who come back later with a cursor. */
export class EventFeed {
  private readonly pool: Pool;
  private readonly upcast: Upcast;

  constructor(database: Database, upcasters: readonly Upcaster[] = []) {
    this.pool = database.pool;
    this.upcast = chainUpcasters(upcasters);
  }

  async read(query: FeedQuery): Promise<FeedPage> {
    const { limit, from, to } = query;
    if (!Number.isSafeInteger(limit) || limit < 1) throw new RangeError(`limit must be 1 or more, not ${limit}.`);
    const cursor = query.after === undefined ? LOG_START : parseCursor(query.after);
    const view = await viewLog(this.pool, cursor.sequence);
    if (view.mark?.digest !== cursor.digest) throw new CursorExpired();
    const head = Math.min(view.head.sequence, query.asOf ?? Infinity);
    if (cursor.sequence >= head) return { events: [], next: makeCursor(cursor), head };

    const after = from ? await this.lastBefore(from, cursor.sequence, head) : cursor.sequence;
    const last = to ? await this.lastBefore(to, after, head) : head;
    const through = query.stream === undefined ? Math.min(last, after + SCAN_LIMIT) : last;
    const events = await this.select(query, after, through);

    const pageEnd = events[limit - 1];
    const next = pageEnd ? markOf(pageEnd) : await this.markAt(through < last ? through : head, view.head);
    return { events: events.map(this.upcast), next: makeCursor(next), head };
  }

  private select({ stream, type, limit }: FeedQuery, after: number, through: number): Promise<StoredEvent[]> {
    // Within a stream the two orders agree, and `version` leads Postgres to the stream's own index.
    const sql = `
      SELECT ${EVENT_COLUMNS} FROM events
      WHERE sequence > $1 AND sequence <= $2
        AND ($3::text IS NULL OR stream = $3) AND ($4::text[] IS NULL OR type = ANY ($4))
      ORDER BY ${stream === undefined ? 'sequence' : 'version'} LIMIT $5`;
    return selectEvents(this.pool, sql, [after, through, stream ?? null, type ?? null, limit]);
  }

  /** A binary search from `low` to `high`. The log is dense and `at` never decreases, so time needs no index. */
  private async lastBefore(time: Date, low: number, high: number): Promise<number> {
    const rows = await selectRows<{ low: string }>(
      this.pool,
      `WITH RECURSIVE search (low, high) AS (
         SELECT $1::bigint, $2::bigint
         UNION ALL
         SELECT CASE WHEN earlier THEN sequence ELSE low END, CASE WHEN earlier THEN high ELSE sequence - 1 END
         FROM search, LATERAL (
           SELECT sequence, at < $3 AS earlier FROM events WHERE sequence = (low + high + 1) / 2 LIMIT 1
         ) middle
         WHERE low < high
       )
       SELECT max(low) AS low FROM search`,
      [low, high, time],
    );
    return Number(rows[0]?.low ?? low);
  }

  private async markAt(sequence: number, head: Mark): Promise<Mark> {
    const mark = sequence === head.sequence ? head : (await viewLog(this.pool, sequence)).mark;
    if (!mark) throw new CursorExpired();
    return mark;
  }
}

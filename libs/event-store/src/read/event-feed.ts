import type { Database } from '@outflank/database';
import type { ClientBase, Pool } from 'pg';
import type { StoredEvent } from '../events';
import { CursorExpired, makeCursor, parseCursor } from './cursor';
import { FeedSelection, type FeedFilters } from './feed-selection';
import { LOG_START, type LogPosition, positionOf, readPositions } from './log-position';
import { selectRows } from './select-rows';

export interface FeedQuery extends FeedFilters {
  /** The `next` of an earlier page. */
  readonly after?: string;
  /** Reads backwards, from just below this sequence down to `after`. */
  readonly before?: number;
  /** Events stored at or after this time. */
  readonly from?: Date;
  /** Events stored before this time. */
  readonly to?: Date;
  /** Reads the log as it was when this sequence was its head. */
  readonly asOf?: number;
}

export interface FeedPage {
  readonly events: StoredEvent[];
  /** Advances past the events that were filtered out too. The feed is exhausted when it stays the same. */
  readonly next: string;
  readonly head: number;
  /** In a backward read: the `before` of the page that follows, or null if none does. */
  readonly nextBefore?: number | null;
}

/** The most events that one call looks at, so that a filter which matches nothing still answers quickly. */
export const SCAN_LIMIT = 50_000;
/** Within this many events of the end, one scan is faster than reading each stream by name. */
const SHORT_SCAN = 1_000;

/** The feed's cursor just after `sequence`, read on the caller's connection and so from its snapshot. */
export async function cursorAt(client: ClientBase, sequence: number): Promise<string> {
  const { position } = await readPositions(client, sequence);
  if (!position) throw new Error(`The log has no event ${sequence}.`);
  return makeCursor(position);
}

/** The whole log in pages, for readers who come back later with a cursor. */
export class EventFeed {
  private readonly pool: Pool;

  constructor(database: Pick<Database, 'pool'>) {
    this.pool = database.pool;
  }

  /** The same feed on other connections, such as a replica's. */
  on(pool: Pool): EventFeed {
    return new EventFeed({ pool });
  }

  async read(query: FeedQuery): Promise<FeedPage> {
    const { limit, from, to, before } = query;
    if (!Number.isSafeInteger(limit) || limit < 1) throw new RangeError(`limit must be 1 or more, not ${limit}.`);
    const cursor = query.after === undefined ? LOG_START : parseCursor(query.after);
    const view = await readPositions(this.pool, cursor.sequence);
    if (view.position?.digest !== cursor.digest) throw new CursorExpired();
    const head = Math.min(view.head.sequence, query.asOf ?? Infinity);
    const top = Math.min(head, (before ?? Infinity) - 1);
    if (cursor.sequence >= top)
      return { events: [], next: makeCursor(cursor), head, ...(before !== undefined && { nextBefore: null }) };

    const after = from ? await this.lastBefore(from, cursor.sequence, top) : cursor.sequence;
    const last = to ? await this.lastBefore(to, after, top) : top;
    const selection = new FeedSelection(this.pool, query, head, before === undefined ? 'ASC' : 'DESC');
    const streams = query.stream === undefined && last - after <= SHORT_SCAN ? null : await selection.fewStreams();
    if (before !== undefined) {
      const floor = streams ? after : Math.max(after, last - SCAN_LIMIT);
      const events = await (streams ? selection.inStreams(streams, floor, last) : selection.inRange(floor, last));
      const lowest = events[limit - 1]?.sequence ?? floor + 1;
      const next = makeCursor(await this.positionAt(top, view.head));
      return { events, next, head, nextBefore: lowest > after + 1 ? lowest : null };
    }

    const through = streams ? last : Math.min(last, after + SCAN_LIMIT);
    const events = await (streams ? selection.inStreams(streams, after, last) : selection.inRange(after, through));

    const pageEnd = events[limit - 1];
    const next = pageEnd ? positionOf(pageEnd) : await this.positionAt(through < last ? through : head, view.head);
    return { events, next: makeCursor(next), head };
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

  private async positionAt(sequence: number, head: LogPosition): Promise<LogPosition> {
    const position = sequence === head.sequence ? head : (await readPositions(this.pool, sequence)).position;
    if (!position) throw new CursorExpired();
    return position;
  }
}

import type { Pool } from 'pg';
import type { StoredEvent } from '../events';
import { EVENT_COLUMNS, selectEvents } from './event-rows';
import { selectRows } from './select-rows';

/**
 * Matches the streams that have an event of this type with this value in its data. The caller provides an index on
 * `(data #>> path, stream, sequence)` for the type.
 */
export interface StreamFilter {
  readonly type: string;
  readonly path: readonly string[];
  readonly value: string;
  /** A stream that matches regardless. */
  readonly orStream?: string;
}

export interface FeedFilters {
  readonly limit: number;
  readonly type?: readonly string[];
  readonly stream?: string;
  /** Only the streams that match all of these, as of the page's head. */
  readonly having?: readonly StreamFilter[];
}

/** The most streams that one call reads by name. With more, a scan fills a page quickly enough. */
export const FEW_STREAMS = 2_000;

/** The statements that find one page's events, in the log up to `head`. */
export class FeedSelection {
  constructor(
    private readonly pool: Pool,
    private readonly filters: FeedFilters,
    private readonly head: number,
    private readonly order: 'ASC' | 'DESC',
  ) {}

  /** Streams that hold every matching event, or null if there are too many to name. */
  async fewStreams(): Promise<string[] | null> {
    const { stream, having = [] } = this.filters;
    if (stream !== undefined) return [stream];
    for (const filter of having) {
      const { values, bind } = parameters();
      const sql = `SELECT DISTINCT stream ${this.matchingEvents(filter, bind)} ORDER BY stream LIMIT ${FEW_STREAMS + 1}`;
      const streams = (await selectRows<{ stream: string }>(this.pool, sql, values)).map((row) => row.stream);
      if (streams.length > FEW_STREAMS) continue;
      return filter.orStream === undefined ? streams : [...new Set([...streams, filter.orStream])];
    }
    return null;
  }

  inStreams(streams: readonly string[], after: number, through: number): Promise<StoredEvent[]> {
    const { values, bind } = parameters();
    const limit = bind(this.filters.limit);
    // Within a stream the two orders agree. `version` and `+ 0` lead Postgres to the stream's own index.
    const sql = `
      SELECT ${EVENT_COLUMNS} FROM events WHERE sequence = ANY (ARRAY(
        SELECT sequence FROM unnest(${bind(streams)}::text[]) AS named (name), LATERAL (
          SELECT sequence FROM events
          WHERE stream = name AND sequence + 0 > ${bind(after)} AND sequence + 0 <= ${bind(through)}
            AND ${this.ofType(bind)}
          ORDER BY version ${this.order} LIMIT ${limit}
        ) own
        WHERE ${this.matches('name', bind)} ORDER BY sequence ${this.order} LIMIT ${limit}
      )) ORDER BY sequence ${this.order}`;
    return selectEvents(this.pool, sql, values);
  }

  inRange(after: number, through: number): Promise<StoredEvent[]> {
    const { values, bind } = parameters();
    const sql = `
      SELECT ${EVENT_COLUMNS} FROM events scanned
      WHERE sequence > ${bind(after)} AND sequence <= ${bind(through)}
        AND ${this.ofType(bind)} AND ${this.matches('scanned.stream', bind)}
      ORDER BY sequence ${this.order} LIMIT ${bind(this.filters.limit)}`;
    return selectEvents(this.pool, sql, values);
  }

  private ofType(bind: Bind): string {
    const { type } = this.filters;
    return type ? `type = ANY (${bind(type)}::text[])` : 'true';
  }

  private matches(stream: string, bind: Bind): string {
    // OFFSET forces one look-up for each stream. Postgres might otherwise collect every matching stream.
    const conditions = (this.filters.having ?? []).map((filter) => {
      const found = `EXISTS (SELECT ${this.matchingEvents(filter, bind)} AND stream = ${stream} OFFSET 0)`;
      return filter.orStream === undefined ? found : `(${stream} = ${bind(filter.orStream)} OR ${found})`;
    });
    return conditions.join(' AND ') || 'true';
  }

  private matchingEvents({ type, path, value }: StreamFilter, bind: Bind): string {
    return `FROM events WHERE type = ${bind(type)} AND data #>> ${bind(path)}::text[] = ${bind(value)}
      AND sequence <= ${bind(this.head)}`;
  }
}

type Bind = (value: unknown) => string;

function parameters(): { values: unknown[]; bind: Bind } {
  const values: unknown[] = [];
  return { values, bind: (value) => `$${values.push(value)}` };
}

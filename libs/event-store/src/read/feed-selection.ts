import type { Pool } from 'pg';
import type { StoredEvent } from '../events';
import { EVENT_COLUMNS, selectEvents } from './event-rows';
import { selectRows } from './select-rows';

/**
 * Passes the streams that have an event of this type with this value in its data. The caller provides an index on
 * `(data #>> path, stream, sequence)` for the type.
 */
export interface StreamTest {
  readonly type: string;
  readonly path: readonly string[];
  readonly value: string;
  /** One more stream that passes. */
  readonly orStream?: string;
}

export interface Filters {
  readonly limit: number;
  readonly type?: readonly string[];
  readonly stream?: string;
  /** Only the whole streams that pass all of these, as of the page's head. */
  readonly having?: readonly StreamTest[];
}

/** The most streams that one call reads by name. Of more, a scan finds a page soon enough. */
export const FEW_STREAMS = 2_000;

/** The statements that find one page's events, in the log up to `head`. */
export class FeedSelection {
  constructor(
    private readonly pool: Pool,
    private readonly filters: Filters,
    private readonly head: number,
  ) {}

  /** Streams that hold every matching event, or null if there are too many to name. */
  async fewStreams(): Promise<string[] | null> {
    const { stream, having = [] } = this.filters;
    if (stream !== undefined) return [stream];
    for (const test of having) {
      const { values, given } = parameters();
      const sql = `SELECT DISTINCT stream ${this.witnesses(test, given)} ORDER BY stream LIMIT ${FEW_STREAMS + 1}`;
      const streams = (await selectRows<{ stream: string }>(this.pool, sql, values)).map((row) => row.stream);
      if (streams.length > FEW_STREAMS) continue;
      return test.orStream === undefined ? streams : [...new Set([...streams, test.orStream])];
    }
    return null;
  }

  inStreams(streams: readonly string[], after: number, through: number): Promise<StoredEvent[]> {
    const { values, given } = parameters();
    const limit = given(this.filters.limit);
    // Within a stream the two orders agree. `version` and `+ 0` lead Postgres to the stream's own index.
    const sql = `
      SELECT ${EVENT_COLUMNS} FROM events WHERE sequence = ANY (ARRAY(
        SELECT sequence FROM unnest(${given(streams)}::text[]) AS named (name), LATERAL (
          SELECT sequence FROM events
          WHERE stream = name AND sequence + 0 > ${given(after)} AND sequence + 0 <= ${given(through)}
            AND ${this.ofType(given)}
          ORDER BY version LIMIT ${limit}
        ) own
        WHERE ${this.passes('name', given)} ORDER BY sequence LIMIT ${limit}
      )) ORDER BY sequence`;
    return selectEvents(this.pool, sql, values);
  }

  inStretch(after: number, through: number): Promise<StoredEvent[]> {
    const { values, given } = parameters();
    const sql = `
      SELECT ${EVENT_COLUMNS} FROM events scanned
      WHERE sequence > ${given(after)} AND sequence <= ${given(through)}
        AND ${this.ofType(given)} AND ${this.passes('scanned.stream', given)}
      ORDER BY sequence LIMIT ${given(this.filters.limit)}`;
    return selectEvents(this.pool, sql, values);
  }

  private ofType(given: Given): string {
    const { type } = this.filters;
    return type ? `type = ANY (${given(type)}::text[])` : 'true';
  }

  private passes(stream: string, given: Given): string {
    // OFFSET keeps it a look-up for each stream. Postgres might otherwise gather every stream that passes.
    const tests = (this.filters.having ?? []).map((test) => {
      const found = `EXISTS (SELECT ${this.witnesses(test, given)} AND stream = ${stream} OFFSET 0)`;
      return test.orStream === undefined ? found : `(${stream} = ${given(test.orStream)} OR ${found})`;
    });
    return tests.join(' AND ') || 'true';
  }

  private witnesses({ type, path, value }: StreamTest, given: Given): string {
    return `FROM events WHERE type = ${given(type)} AND data #>> ${given(path)}::text[] = ${given(value)}
      AND sequence <= ${given(this.head)}`;
  }
}

type Given = (value: unknown) => string;

function parameters(): { values: unknown[]; given: Given } {
  const values: unknown[] = [];
  return { values, given: (value) => `$${values.push(value)}` };
}

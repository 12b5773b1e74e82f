import { setImmediate as nextTurn } from 'node:timers/promises';
import { markHandled, type Database } from '@outflank/database';
import type { Pool } from 'pg';
import type { StoredEvent } from '../events';
import { EVENT_COLUMNS, selectEvents } from './event-rows';
import { selectRows } from './select-rows';

/** Sequences that the log lacks, from `first` to `last`. */
export interface Gap {
  readonly first: number;
  readonly last: number;
}

const EVENTS_PER_READ = 2_000;
const SEQUENCES_PER_SCAN = 200_000;

const NEXT_BY_STREAM = `
  SELECT ${EVENT_COLUMNS} FROM events WHERE (stream, version) > ($1, $2) ORDER BY stream, version LIMIT $3`;

const GAPS = `
  SELECT previous + 1 AS first, sequence - 1 AS last FROM (
    SELECT sequence, lag(sequence, 1, $1::bigint) OVER (ORDER BY sequence) AS previous
    FROM (SELECT sequence FROM events WHERE sequence > $1 AND sequence <= $2 UNION ALL SELECT $2::bigint + 1) present
  ) steps
  WHERE sequence > previous + 1`;

/** Reads the log up to a sequence, in bounded memory and with no long transaction, while appends go on. */
export class LogScanner {
  private readonly pool: Pool;

  constructor(database: Database) {
    this.pool = database.pool;
  }

  /** Whole streams, by name. In sequence order, every unfinished stream would have to be held in memory. */
  async *streams(through: number): AsyncGenerator<[StoredEvent, ...StoredEvent[]]> {
    let current: [StoredEvent, ...StoredEvent[]] | null = null;
    let nextPage = this.pageAfter({ stream: '', version: 0 });
    while (true) {
      const page = await nextPage;
      const last = page[EVENTS_PER_READ - 1];
      if (last) {
        nextPage = this.pageAfter(last);
        // Lets the query be sent, so that Postgres reads the next page while the caller works on this one.
        await nextTurn();
      }
      for (const event of page.filter(({ sequence }) => sequence <= through)) {
        if (current?.[0].stream === event.stream) {
          current.push(event);
        } else {
          if (current) yield current;
          current = [event];
        }
      }
      if (!last) break;
    }
    if (current) yield current;
  }

  async *gaps(through: number): AsyncGenerator<Gap> {
    for (let after = 0; after < through; after += SEQUENCES_PER_SCAN) {
      const range = [after, Math.min(after + SEQUENCES_PER_SCAN, through)];
      for (const { first, last } of await selectRows<{ first: string; last: string }>(this.pool, GAPS, range)) {
        yield { first: Number(first), last: Number(last) };
      }
    }
  }

  private pageAfter({ stream, version }: Pick<StoredEvent, 'stream' | 'version'>): Promise<StoredEvent[]> {
    return markHandled(selectEvents(this.pool, NEXT_BY_STREAM, [stream, version, EVENTS_PER_READ]));
  }
}

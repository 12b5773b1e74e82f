import type { Pool, QueryResultRow } from 'pg';
import { selectRows } from '../read/select-rows';

export interface ChangeQueries {
  /** An SQL expression: the last sequence that readers can see, such as a projection's checkpoint. */
  readonly through: string;
  /** An SQL expression whose value changes when the tables that they read are rebuilt. */
  readonly generation: string;
  /** Describes the events after $1, up to and including $2. */
  readonly changes: string;
}

interface Position {
  readonly sequence: number;
  readonly generation: string | null;
  /** Tells the event at `sequence` from another that has its number after a restore. */
  readonly event: string | null;
}

const MAX_EVENTS = 20_000;

const eventAt = (sequence: string): string =>
  `(SELECT concat_ws(' ', extract(epoch FROM at), version, stream) FROM events WHERE sequence = ${sequence})`;

/** Says what has changed since it was last asked, at the cost of one small query if nothing has. */
export class ChangeReader<Change extends QueryResultRow> {
  private readonly positionQuery: string;
  private seen: Position | null = null;

  constructor(
    private readonly pool: Pool,
    private readonly queries: ChangeQueries,
  ) {
    this.positionQuery = `
      SELECT reached::float8 AS sequence, (${queries.generation})::text AS generation,
        ${eventAt('reached')} AS event, ${eventAt('$1')} AS "seenEvent"
      FROM coalesce((${queries.through}), 0) AS reached`;
  }

  /** `unknown` means that anything may have: at the first call, after a rebuild or a restore, and when far behind. */
  async next(): Promise<Change[] | 'unknown'> {
    const { seen } = this;
    type Row = Position & { seenEvent: string | null };
    const [now] = await selectRows<Row>(this.pool, this.positionQuery, [seen?.sequence ?? 0]);
    if (!now) throw new Error("The log's position was not found.");
    const isSameHistory = seen?.generation === now.generation && seen.event === now.seenEvent;
    const changes = isSameHistory ? await this.between(seen.sequence, now.sequence) : 'unknown';
    this.seen = now;
    return changes;
  }

  private async between(after: number, through: number): Promise<Change[] | 'unknown'> {
    if (through < after || through - after > MAX_EVENTS) return 'unknown';
    return through === after ? [] : selectRows<Change>(this.pool, this.queries.changes, [after, through]);
  }
}

import type { Database } from '@outflank/database';

export type ChangedKeys = readonly string[] | 'all';

export type Changes = Record<'token' | 'player' | 'label', ChangedKeys>;

const EVERYTHING: Changes = { token: 'all', player: 'all', label: 'all' };

const MAX_CHANGES = 5000;
const TIMEOUT_MS = 15_000;
/** Well under `KEEP_MS`: after a longer gap between two reads, rows may have been deleted unread. */
const MAX_GAP_MS = 60_000;
const KEEP_MS = 120_000;

/**
 * Differs after whatever the triggers cannot record, and a pooler may hide: a restart, a crash (which resets the
 * statistics), a failover, a restore, a TRUNCATE, or the triggers being switched off and on.
 */
const GENERATION = `(
  SELECT concat_ws(' ',
    extract(epoch FROM pg_postmaster_start_time()),
    extract(epoch FROM pg_stat_get_bgwriter_stat_reset_time()),
    (SELECT oid FROM pg_database WHERE datname = current_database()),
    (SELECT sum(xmin::text::bigint) FROM pg_trigger WHERE tgrelid = ANY (tables)),
    ARRAY(SELECT pg_relation_filenode(unnest(tables))))
  FROM CAST('{players, sessions, api_keys, game_labels, identity_changes}' AS regclass[]) AS tables
)`;

// Transactions commit out of order, so this takes those that the last read's snapshot could not see. The upper bound
// leaves out rows that a dump brought from another cluster. A player's tokens carry their suspension.
const READ = `
  WITH unread AS (
    SELECT kind, key FROM identity_changes
    WHERE xid >= pg_snapshot_xmax($1::pg_snapshot) AND xid < pg_snapshot_xmax(pg_current_snapshot())
      OR xid = ANY (ARRAY(SELECT pg_snapshot_xip($1::pg_snapshot)))
    LIMIT ${MAX_CHANGES}
  )
  SELECT pg_current_snapshot()::text AS snapshot, ${GENERATION} AS generation,
    extract(epoch FROM statement_timestamp())::float8 * 1000 AS at,
    (SELECT coalesce(json_agg(unread), '[]') FROM unread) AS changes,
    ARRAY(
      SELECT token_hash FROM sessions WHERE player_id = ANY (ARRAY(SELECT key::uuid FROM unread WHERE kind = 'player'))
    ) AS tokens`;

const PRUNE = `
  DELETE FROM identity_changes WHERE ${GENERATION} = $2
    AND (pg_visible_in_snapshot(xid, $1::pg_snapshot) OR xid >= pg_snapshot_xmax(pg_current_snapshot()))`;

interface Position {
  readonly snapshot: string;
  readonly generation: string;
  /** By the database's clock, which goes on while a node's machine is paused. */
  readonly at: number;
  /** A reading of `performance.now()`. */
  readonly sentAt: number;
}

interface Row extends Omit<Position, 'sentAt'> {
  readonly changes: readonly { kind: keyof Changes; key: string | null }[];
  readonly tokens: readonly string[];
}

/** Reads the table `identity_changes`, which triggers fill. Make one call at a time. */
export class IdentityChanges {
  private last: Position | undefined;
  private pruneTo: Position | undefined;

  constructor(private readonly database: Database) {}

  /** What has changed since the last read: everything, if that cannot be known. */
  async read(): Promise<Changes> {
    const { last } = this;
    const sentAt = performance.now();
    const [row] = await this.query<Row>(READ, [last?.snapshot]);
    if (!row) throw new Error('The database did not give its snapshot.');
    const { changes, tokens, ...position } = row;
    this.last = { ...position, sentAt };

    if (last?.generation !== row.generation || changes.length === MAX_CHANGES) return EVERYTHING;
    if (Math.max(row.at - last.at, performance.now() - last.sentAt) > MAX_GAP_MS) return EVERYTHING;
    const keysOf = (kind: keyof Changes): ChangedKeys => {
      const keys = changes.filter((change) => change.kind === kind).map(({ key }) => key);
      return keys.every((key) => key !== null) ? [...new Set(keys)] : 'all';
    };
    const [token, player] = [keysOf('token'), keysOf('player')];
    return {
      token: token === 'all' || player === 'all' ? 'all' : [...token, ...tokens],
      player,
      label: keysOf('label'),
    };
  }

  /** Deletes the rows that an old read could see. A row's own age would not do, since it may commit long after. */
  async pruneIfDue(): Promise<void> {
    const old = (this.pruneTo ??= this.last);
    if (!old || performance.now() - old.sentAt < KEEP_MS) return;
    this.pruneTo = this.last;
    await this.query(PRUNE, [old.snapshot, old.generation]);
  }

  private async query<Result extends object>(text: string, values: unknown[]): Promise<Result[]> {
    const query = { text, values, query_timeout: TIMEOUT_MS };
    return (await this.database.pool.query<Result>(query)).rows;
  }
}

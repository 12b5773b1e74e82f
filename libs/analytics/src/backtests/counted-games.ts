import { PostgresClient } from '@outflank/database';
import { gameStream } from '@outflank/games';
import { Pool, type QueryResultRow } from 'pg';
import type { BacktestPlan } from './plan';

const PAGE_GAMES = 2000;
const QUERY_TIMEOUT_MS = 60_000;

/** `isCounted`, asked of the log itself, so that a projection's lag can hide no game. Each step uses an index. */
const LIST = `
  WITH page AS MATERIALIZED (
    SELECT stream, sequence, data FROM events
    WHERE type = 'GameCreated' AND data #>> '{variant,name}' = $1 AND stream > $2 ORDER BY stream LIMIT ${PAGE_GAMES}
  )
  SELECT max(stream) AS last, array_agg(sequence::float8) FILTER (
    WHERE sequence <= $3 AND data ->> 'gameType' = $4
      AND ($5::integer IS NULL OR (data #>> '{variant,revision}')::integer = $5)
      AND data ->> 'origin' <> 'fork' AND NOT data ? 'resumes'
      AND (data -> 'overrides') - 'clock' = '{}' AND data #> '{source,opening}' IS NULL
      AND (
        SELECT type = 'GameEnded' AND data ->> 'outcome' IN ('win', 'draw') FROM events
        WHERE stream = page.stream AND sequence + 0 <= $3 ORDER BY version DESC LIMIT 1
      )
      AND (
        SELECT type = 'GameStarted' FROM events
        WHERE stream = page.stream AND (type = 'GameStarted' OR type = 'PlayerJoined' AND data -> 'bot' <> 'null')
        ORDER BY version LIMIT 1
      )
  ) AS games FROM page`;

// A counted game overrides nothing but its clock, so it ranks scores as its revision does.
const RULES = `
  SELECT (data -> 'resolved')::text FROM events
  WHERE jsonb_array_length(created.data -> 'seats') > 2 AND type = 'VariantPublished'
    AND stream = 'variant/' || (created.data #>> '{variant,name}')
    AND data -> 'revision' = created.data #> '{variant,revision}'`;

const READ = `
  SELECT '[' || string_agg('{"id":"' || substr(created.stream, $2) || '","rules":' || coalesce((${RULES}), 'null') ||
  ',"events":[' || (
    SELECT string_agg('{"type":' || to_json(type) || ',"data":' || data || '}', ',') FROM (
      SELECT type, data::text FROM events WHERE stream = created.stream ORDER BY version
    ) game
  ) || ']}', ',' ORDER BY created.sequence) || ']' AS games
  FROM events created WHERE created.sequence = ANY ($1::bigint[])`;

/** Reads a variant's counted games from the log, on a connection of its own, so that it takes none from a game. */
export class CountedGames {
  private readonly pool: Pool;

  /** `url` is the primary's, since a replica may lack the latest games. */
  constructor(url: string) {
    this.pool = new Pool({
      Client: PostgresClient,
      connectionString: url,
      max: 1,
      connectionTimeoutMillis: 10_000,
      fallback_application_name: 'outflank backtest',
    });
    // An idle connection that is lost is replaced when the next one is needed.
    this.pool.on('error', () => undefined);
  }

  /** The sequence of each game's first event, oldest first. */
  async list({ on, asOf, draft }: BacktestPlan, signal: AbortSignal): Promise<number[]> {
    const found: number[] = [];
    for (let after: string | null = ''; after !== null;) {
      signal.throwIfAborted();
      const values: unknown[] = [on.name, after, asOf, draft.resolved.gameType, on.revision];
      const { last, games } = await this.row<{ last: string | null; games: number[] | null }>(LIST, values);
      found.push(...(games ?? []));
      after = last;
    }
    return found.sort((a, b) => a - b);
  }

  /** A list of `LoggedGame` as JSON. It stays text, so that the main thread never has to parse it. */
  async read(sequences: readonly number[]): Promise<string> {
    return (await this.row<{ games: string }>(READ, [sequences, gameStream('').length + 1])).games;
  }

  close(): Promise<void> {
    return this.pool.end();
  }

  private async row<Row extends QueryResultRow>(text: string, values: unknown[]): Promise<Row> {
    const query = { text, values, query_timeout: QUERY_TIMEOUT_MS };
    const [row] = (await this.pool.query<Row>(query)).rows;
    if (!row) throw new Error('A statement of one row gave none.');
    return row;
  }
}

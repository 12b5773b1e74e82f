import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { Projections } from '@outflank/event-store';
import { pendingWorkProjection } from './pending-work-projection';

/** How often each node polls for pending work. */
export const POLL_INTERVAL_MS = 400;
/** The node that stored a move has this long to claim the bot's reply before another node may. */
const HEAD_START_MS = 1000;
const CLAIM_MS = 2000;
const MAX_DEADLINES = 200;

export interface ClaimRequest {
  /** The games in which this node is playing a bot's turn. */
  readonly activeGames: readonly string[];
  /** How many more it can take. */
  readonly capacity: number;
  readonly skipBots: readonly string[];
  readonly skipClocks: readonly string[];
}

export interface DueWork {
  /** Games with a bot on turn that no node had claimed. This node has just claimed them. */
  readonly turns: readonly string[];
  /** Deadlines that have passed or are close. */
  readonly deadlines: readonly { readonly gameId: string; readonly deadline: number }[];
}

export interface RunningClocks {
  readonly gameIds: readonly string[];
  readonly asOf: number;
}

const RUNNING_CLOCKS = `
  SELECT sequence::float8 AS "asOf",
    ARRAY(SELECT game_id::text FROM agenda WHERE deadline IS NOT NULL AND bot_turn_since IS NULL ORDER BY deadline) AS "gameIds"
  FROM projection_checkpoints WHERE name = $1`;

// One statement, which writes nothing while the node has no bot turns. Each node writes only its own row.
const CLAIM_DUE = `
  WITH orphans AS (
    SELECT game_id FROM agenda
    WHERE bot_turn_since < now() - interval '${HEAD_START_MS} ms'
      AND game_id <> ALL ($2::uuid[] || $4::uuid[])
      AND game_id NOT IN (SELECT unnest(game_ids) FROM bot_claims WHERE node <> $1 AND expires > now())
    ORDER BY bot_turn_since LIMIT $3
  ), claim AS (
    INSERT INTO bot_claims
    SELECT $1, ids, now() + interval '${CLAIM_MS} ms'
    FROM (SELECT $2::uuid[] || ARRAY(SELECT game_id FROM orphans) AS ids) wanted WHERE cardinality(ids) > 0
    ON CONFLICT (node) DO UPDATE SET game_ids = excluded.game_ids, expires = excluded.expires
  )
  SELECT ARRAY(SELECT game_id::text FROM orphans) AS turns, (
    SELECT coalesce(json_agg(soon), '[]') FROM (
      SELECT game_id AS "gameId", extract(epoch FROM deadline) * 1000 AS deadline FROM agenda
      WHERE deadline < now() + interval '${3 * POLL_INTERVAL_MS} ms' AND bot_turn_since IS NULL
        AND game_id <> ALL ($5::uuid[])
      ORDER BY agenda.deadline LIMIT ${MAX_DEADLINES}
    ) soon
  ) AS deadlines`;

/** Bot turns and clock deadlines, kept in the database so that any node can handle them. */
@Injectable()
export class PendingWork {
  private readonly node = randomUUID();

  constructor(
    private readonly database: Database,
    projections: Projections,
  ) {
    projections.register(pendingWorkProjection);
  }

  /** Also renews this node's claims. The table lags behind the log, so read a game before acting on it. */
  async claimDue({ activeGames, capacity, skipBots, skipClocks }: ClaimRequest): Promise<DueWork> {
    const query = {
      text: CLAIM_DUE,
      values: [this.node, activeGames, capacity, skipBots, skipClocks],
      query_timeout: 15_000,
    };
    return (await this.database.pool.query<DueWork>(query)).rows[0] ?? { turns: [], deadlines: [] };
  }

  /** The games in which a person's clock is running, the most urgent first, as of a sequence of the log. */
  async runningClocks(): Promise<RunningClocks> {
    const { rows } = await this.database.pool.query<RunningClocks>(RUNNING_CLOCKS, [pendingWorkProjection.name]);
    return rows[0] ?? { gameIds: [], asOf: 0 };
  }

  /** Stopped nodes leave their claims behind. */
  async deleteExpiredClaims(): Promise<void> {
    await this.database.pool.query(`DELETE FROM bot_claims WHERE expires < now() - interval '1 minute'`);
  }
}

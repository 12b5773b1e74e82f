import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { Projections } from '@outflank/event-store';
import { agendaProjection } from './agenda-projection';

/** How often each node looks at the agenda. */
export const LOOK_EVERY_MS = 400;
/** The node that stored a move answers it at once. It has this long to say so, before another takes the turn. */
const HEAD_START_MS = 1000;
const CLAIM_MS = 2000;
const MOST_DEADLINES = 200;

export interface Wishes {
  /** The games whose bots this node is thinking for. */
  readonly thinking: readonly string[];
  /** How many more of them it can take on. */
  readonly room: number;
  readonly skipBots: readonly string[];
  readonly skipClocks: readonly string[];
}

export interface Due {
  /** Games with a bot on turn that no node was thinking for. They are now claimed by this one. */
  readonly turns: readonly string[];
  /** Those that have passed, or will have before long. */
  readonly deadlines: readonly { readonly gameId: string; readonly deadline: number }[];
}

// One statement, which writes nothing while the node has no bot to think for. Each node writes only its own row.
const LOOK = `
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
      WHERE deadline < now() + interval '${3 * LOOK_EVERY_MS} ms' AND game_id <> ALL ($5::uuid[])
      ORDER BY agenda.deadline LIMIT ${MOST_DEADLINES}
    ) soon
  ) AS deadlines`;

/** What the server itself must do in games, kept in the database so that any node can do it. */
@Injectable()
export class Agenda {
  private readonly node = randomUUID();

  constructor(
    private readonly database: Database,
    projections: Projections,
  ) {
    projections.register(agendaProjection);
  }

  /** Renews this node's claims too. The agenda is a moment behind the log, so a game must be read before acting. */
  async look({ thinking, room, skipBots, skipClocks }: Wishes): Promise<Due> {
    const query = { text: LOOK, values: [this.node, thinking, room, skipBots, skipClocks], query_timeout: 15_000 };
    return (await this.database.pool.query<Due>(query)).rows[0] ?? { turns: [], deadlines: [] };
  }

  /** Clears away what stopped nodes have left. */
  async tidy(): Promise<void> {
    await this.database.pool.query(`DELETE FROM bot_claims WHERE expires < now() - interval '1 minute'`);
  }
}

import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { Projections } from '@outflank/event-store';
import { idOrNil, patternFor, type Caller } from '@outflank/identity';
import { lobbyProjection } from './lobby-projection';
import type { Listing } from './lobby.entity';
import { gamesMatching } from './search';

export interface LobbyFilter {
  readonly status?: string;
  readonly variant?: string;
  readonly gameType?: string;
  readonly origin?: string;
  /** The whole label, exactly. */
  readonly name?: string;
  /** Part of the label or of a seated player's name, in any case. */
  readonly search?: string;
  /** The id of a player who has a seat. */
  readonly player?: string;
  /** The id of a player for whom a seat is reserved. */
  readonly reservedFor?: string;
  /** The id of the player on turn. */
  readonly turn?: string;
  /** The `cursor` of the last game on the page before. */
  readonly after?: string;
  readonly limit: number;
}

export interface LobbyEntry {
  readonly id: string;
  readonly cursor: string;
  readonly name: string | null;
  readonly listing: Listing;
  readonly listed: boolean;
}

const hasSeat = (player: string): string =>
  `EXISTS (SELECT FROM lobby_players p WHERE p.player_id = ${player} AND p.created_sequence = g.created_sequence)`;

// Lets Postgres start from the player's own games, and not search the whole lobby for them.
const gamesOf = (player: string): string => `
  SELECT created_sequence FROM lobby_players WHERE player_id = ${player}
  UNION ALL SELECT created_sequence FROM lobby_games WHERE NOT listed AND creator = ${player}
  UNION ALL SELECT created_sequence FROM lobby_games WHERE NOT listed AND reserved_for @> ARRAY[${player}]`;

// One statement, so that the page and the checkpoint come from one snapshot. Postgres plans it with the actual values
// and drops the unused filters, but would not turn an EXISTS under an OR into a join.
const pageQuery = (bySeat: boolean, bySearch: boolean, onlyOwnUnlisted: boolean): string => `
  SELECT (SELECT sequence FROM projection_checkpoints WHERE name = $1) AS "asOf", (
    SELECT coalesce(json_agg(page ORDER BY page.cursor::bigint DESC), '[]') FROM (
      SELECT g.id, g.created_sequence::text AS cursor, l.name, g.listing, g.listed
      FROM lobby_games g LEFT JOIN game_labels l ON l.game_id = g.id
      WHERE ($2::text IS NULL OR g.status = $2) AND ($3::text IS NULL OR g.variant = $3)
        AND ($4::text IS NULL OR g.game_type = $4) AND ($5::text IS NULL OR g.origin = $5)
        AND ($6::text IS NULL OR l.name = $6) AND ${bySeat ? hasSeat('$7::uuid') : '$7::uuid IS NULL'}
        AND ($8::uuid IS NULL OR (g.player_on_turn = $8 AND g.status = 'playing'))
        AND ($9::bigint IS NULL OR g.created_sequence < $9)
        AND ${bySearch ? `g.created_sequence IN (${gamesMatching('$11')})` : '$11::text IS NULL'}
        AND ($12::uuid IS NULL OR g.reserved_for @> ARRAY[$12])
        AND (g.listed OR $13 OR g.creator = $14 OR $14 = ANY (g.reserved_for) OR ${hasSeat('$14')})
        ${onlyOwnUnlisted ? `AND NOT g.listed AND g.created_sequence = ANY (ARRAY(${gamesOf('$14')}))` : ''}
      ORDER BY g.created_sequence DESC LIMIT $10
    ) page
  ) AS games`;

const asUuid = (id: string | undefined): string | undefined => (id === undefined ? id : idOrNil(id));

/** The list of games. It lags slightly behind the log. */
@Injectable()
export class Lobby {
  constructor(
    private readonly database: Database,
    private readonly projections: Projections,
  ) {
    projections.register(lobbyProjection);
  }

  /** Newest first, with the last sequence that the lobby has taken in. Unlisted games show only to their own and to staff. */
  async find(
    filter: LobbyFilter,
    caller?: Caller,
    onlyOwnUnlisted = false,
  ): Promise<{ games: LobbyEntry[]; asOf: number }> {
    const { status, variant, gameType, origin, name, search, turn, player = turn, after, limit } = filter;
    const values = [
      lobbyProjection.name,
      status,
      variant,
      gameType,
      origin,
      name,
      asUuid(player),
      asUuid(turn),
      after,
      limit,
      search === undefined ? undefined : patternFor(search),
      asUuid(filter.reservedFor),
      caller !== undefined && caller.role !== 'player',
      caller?.id,
    ];
    const { rows } = await this.database.pool.query<{ games: LobbyEntry[]; asOf: string | null }>(
      pageQuery(player !== undefined, search !== undefined, onlyOwnUnlisted),
      values,
    );
    return { games: rows[0]?.games ?? [], asOf: Number(rows[0]?.asOf ?? 0) };
  }

  /** Resolves once the lobby holds every event that was in the log at the call. */
  catchUp(): Promise<void> {
    return this.projections.catchUp(lobbyProjection.name);
  }
}

import { idOrNil, patternFor, type Caller } from '@outflank/identity';
import type { QueryConfig } from 'pg';
import type { LobbyFilter } from './lobby-filter';
import { lobbyProjection } from './lobby-projection';
import { gamesMatching } from './search';

/** The filters whose games the player that they name may all see. */
export const OWN_FILTERS = ['player', 'turn', 'reservedFor'] as const;

/** Whose list to read. */
export type Audience =
  /** What this caller may see, or only the part of it that the public may not. */
  | { readonly caller?: Caller | undefined; readonly onlyOwnUnlisted?: boolean }
  /** One list for each of these players, as they see it with their own id as this filter. */
  | { readonly playerIds: readonly string[]; readonly by: (typeof OWN_FILTERS)[number] };

const hasSeat = (player: string): string =>
  `EXISTS (SELECT FROM lobby_players p WHERE p.player_id = ${player} AND p.created_sequence = g.created_sequence)`;

// These make Postgres start from one player's games, where it might search the whole lobby for them.
const isAmong = (games: string): string => `g.created_sequence = ANY (ARRAY(${games}))`;
const reservedFor = (player: string): string =>
  `SELECT created_sequence FROM lobby_games WHERE reserved_for @> ARRAY[${player}]`;
const OWN_UNLISTED = `NOT g.listed AND ${isAmong(`
  SELECT created_sequence FROM lobby_players WHERE player_id = $14
  UNION ALL SELECT created_sequence FROM lobby_games WHERE NOT listed AND creator = $14
  UNION ALL ${reservedFor('$14')} AND NOT listed`)}`;

const OWN = {
  player: hasSeat('own.id'),
  turn: `${hasSeat('own.id')} AND g.player_on_turn = own.id AND g.status = 'playing'`,
  reservedFor: isAmong(reservedFor('own.id')),
};

const asUuid = (id: string | undefined): string | undefined => (id === undefined ? id : idOrNil(id));

/**
 * Gives a row for each list. It is one statement, so that the pages and the checkpoint come from one snapshot. Postgres
 * plans it with the actual values and drops the unused filters, but would not turn an EXISTS under an OR into a join.
 */
export function pageQuery(filter: LobbyFilter, audience: Audience): QueryConfig<unknown[]> {
  const { status, variant, gameType, origin, name, search, turn, player = turn, after, limit } = filter;
  const isMany = 'playerIds' in audience;
  const caller = isMany ? undefined : audience.caller;
  const text = `
    SELECT (SELECT sequence FROM projection_checkpoints WHERE name = $1) AS "asOf", (
      SELECT coalesce(json_agg(page ORDER BY page.cursor::bigint DESC), '[]') FROM (
        SELECT g.id, g.created_sequence::text AS cursor, l.name, g.listing, g.listed
        FROM lobby_games g LEFT JOIN game_labels l ON l.game_id = g.id
        WHERE ($2::text IS NULL OR g.status = $2) AND ($3::text IS NULL OR g.variant = $3)
          AND ($4::text IS NULL OR g.game_type = $4) AND ($5::text IS NULL OR g.origin = $5)
          AND ($6::text IS NULL OR l.name = $6) AND ${player === undefined ? '$7::uuid IS NULL' : hasSeat('$7::uuid')}
          AND ($8::uuid IS NULL OR (g.player_on_turn = $8 AND g.status = 'playing'))
          AND ($9::bigint IS NULL OR g.created_sequence < $9)
          AND ${search === undefined ? '$11::text IS NULL' : `g.created_sequence IN (${gamesMatching('$11')})`}
          AND ($12::uuid IS NULL OR g.reserved_for @> ARRAY[$12])
          AND (g.listed OR $13 OR g.creator = $14 OR $14 = ANY (g.reserved_for) OR ${hasSeat('$14')})
          AND ${isMany ? OWN[audience.by] : audience.onlyOwnUnlisted ? OWN_UNLISTED : 'true'}
        ORDER BY g.created_sequence DESC LIMIT $10
      ) page
    ) AS games
    ${isMany ? 'FROM unnest($15::uuid[]) WITH ORDINALITY own (id, place) ORDER BY place' : ''}`;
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
    isMany || (caller !== undefined && caller.role !== 'player'),
    caller?.id,
    ...(isMany ? [audience.playerIds] : []),
  ];
  return { text, values };
}

import type { Database } from '@outflank/database';
import { gameIdOf } from '@outflank/games';
import { readAddedNames } from '@outflank/identity';

/** What a stored game has no name for, in its events or among the added names. */
export interface MissingNames {
  readonly gameId: string;
  readonly site: string | null;
  readonly seats: readonly string[];
  readonly tournament: boolean;
}

// An import's PlayerJoined events come straight after its GameCreated.
const NAMELESS_IN_LOG = `
  SELECT stream, data #>> '{source,site}' AS site, data #>> '{source,tournament}' IS NULL AS tournament, ARRAY(
    SELECT joined.data ->> 'seat' FROM events joined
    WHERE joined.stream = created.stream AND joined.version <= 1 + jsonb_array_length(created.data -> 'seats')
      AND joined.type = 'PlayerJoined' AND joined.data ->> 'playerId' IS NULL AND joined.data ->> 'bot' IS NULL
  ) AS seats
  FROM events created WHERE stream = ANY ($1) AND version = 1`;

/** By stream, for imported games. One that has all its names is left out. */
export async function findMissingNames(
  { dataSource: { manager } }: Database,
  streams: readonly string[],
): Promise<Map<string, MissingNames>> {
  const rows = await manager.query<(Omit<MissingNames, 'gameId'> & { stream: string })[]>(NAMELESS_IN_LOG, [streams]);
  const games = rows.flatMap((row) => {
    const gameId = gameIdOf(row.stream);
    return gameId !== null && (row.tournament || row.seats.length > 0) ? { ...row, gameId } : [];
  });
  const added = await readAddedNames(
    manager,
    games.map(({ gameId }) => gameId),
  );
  return new Map(
    games.map(({ stream, gameId, site, seats, tournament }) => {
      const has = added.get(gameId);
      const missing = {
        seats: seats.filter((seat) => !has?.players[seat]),
        tournament: tournament && !has?.tournament,
      };
      return [stream, { gameId, site, ...missing }];
    }),
  );
}

import type { Database } from '@outflank/database';
import { gameIdOf } from '@outflank/games';
import { readAddedNames } from '@outflank/identity';

/** An imported game's names, from its events and those added since. Null stands for one that it lacks. */
export interface StoredNames {
  readonly gameId: string;
  readonly site: string | null;
  /** Their ids, for each seat that no bot has. */
  readonly players: Readonly<Record<string, string | null>>;
  readonly tournament: string | null;
}

// An import's PlayerJoined events come straight after its GameCreated.
const NAMES_IN_LOG = `
  SELECT stream, data #>> '{source,site}' AS site, data #>> '{source,tournament}' AS tournament, (
    SELECT coalesce(jsonb_object_agg(joined.data ->> 'seat', joined.data -> 'playerId'), '{}') FROM events joined
    WHERE joined.stream = created.stream AND joined.version <= 1 + jsonb_array_length(created.data -> 'seats')
      AND joined.type = 'PlayerJoined' AND joined.data ->> 'bot' IS NULL
  ) AS players
  FROM events created WHERE stream = ANY ($1) AND version = 1`;

/** By stream. A game whose events have all its names is left out. */
export async function findPartlyNamed(
  { dataSource: { manager } }: Database,
  streams: readonly string[],
): Promise<Map<string, StoredNames>> {
  const rows = await manager.query<(Omit<StoredNames, 'gameId'> & { stream: string })[]>(NAMES_IN_LOG, [streams]);
  const games = rows.flatMap((row) => {
    const gameId = gameIdOf(row.stream);
    return gameId !== null && [row.tournament, ...Object.values(row.players)].includes(null) ? { ...row, gameId } : [];
  });
  const added = await readAddedNames(
    manager,
    games.map(({ gameId }) => gameId),
  );
  return new Map(
    games.map(({ stream, gameId, site, players, tournament }) => {
      const more = added.get(gameId);
      const names = { players: { ...players, ...more?.players }, tournament: tournament ?? more?.tournament ?? null };
      return [stream, { gameId, site, ...names }];
    }),
  );
}

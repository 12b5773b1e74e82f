import type { Database } from '@outflank/database';
import { batchedLookup } from '../batched-lookup';
import { isId } from '../id';
import type { Profile } from '../players/profile';
import type { Caller } from '../tokens/caller';

const CALLERS = `
  SELECT token_hash AS key,
    json_strip_nulls(json_build_object('role', 'player', 'id', player_id, 'suspended', nullif(suspended, false))) AS value
  FROM sessions JOIN players ON players.id = player_id WHERE token_hash = ANY($1)
  UNION ALL
  SELECT token_hash, json_build_object('role', role, 'id', id) FROM api_keys WHERE token_hash = ANY($1)`;

const PROFILES = `
  SELECT id AS key, json_build_object('name', name, 'engine', engine, 'suspended', suspended) AS value
  FROM players WHERE id = ANY($1)`;

const LABELS = 'SELECT game_id AS key, name AS value FROM game_labels WHERE game_id = ANY($1)';

type Lookup<Value> = (key: string) => Promise<Value | undefined>;

export const callerLookup = (database: Database): Lookup<Caller> => batchedLookup(database, CALLERS);

export function profileLookup(database: Database): Lookup<Profile> {
  const profileOf = batchedLookup<Profile>(database, PROFILES);
  return (id) => (isId(id) ? profileOf(id) : Promise.resolve(undefined));
}

export function labelLookup(database: Database): Lookup<string | null> {
  const labelOf = batchedLookup<string>(database, LABELS);
  return async (gameId) => (isId(gameId) ? ((await labelOf(gameId)) ?? null) : undefined);
}

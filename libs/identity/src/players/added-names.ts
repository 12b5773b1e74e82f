import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { lacksNames, type AddedNames, type Game } from '@outflank/rules';
import type { EntityManager } from 'typeorm';
import { batchedLookup } from '../batched-lookup';

/** A game's tournament, or with a `seat`, the id of a player. */
export interface NameToAdd {
  readonly gameId: string;
  readonly seat: string | null;
  readonly value: string;
}

/** A name counts once for each game, and an erased player's not at all. */
export interface AddedNameCounts {
  players: number;
  tournaments: number;
}

const BY_GAME = `
  SELECT game_id AS key, json_build_object('players', coalesce(players, '{}'), 'tournament', name) AS value
  FROM (
    SELECT game_id, json_object_agg(seat, player_id) AS players FROM added_players WHERE game_id = ANY ($1) GROUP BY 1
  ) seats FULL JOIN (SELECT game_id, name FROM added_tournaments WHERE game_id = ANY ($1)) tournaments USING (game_id)`;

const countsIn = (seats: string, tournaments: string): string => `
  SELECT (SELECT count(name)::int FROM ${seats} seats JOIN players ON id = player_id) AS players,
    (SELECT count(*)::int FROM ${tournaments} tournaments) AS tournaments`;

const ADD = `
  WITH given AS (SELECT * FROM json_to_recordset($1) AS given ("gameId" uuid, seat text, value text)),
  new_seats AS (
    INSERT INTO added_players SELECT "gameId", seat, value::uuid, $2 FROM given WHERE seat IS NOT NULL
    ON CONFLICT DO NOTHING RETURNING player_id
  ),
  new_tournaments AS (
    INSERT INTO added_tournaments SELECT "gameId", value, $2 FROM given WHERE seat IS NULL
    ON CONFLICT DO NOTHING RETURNING game_id
  )
  ${countsIn('new_seats', 'new_tournaments')}`;

const COUNT_BATCH = countsIn(
  '(SELECT player_id FROM added_players WHERE batch = $1)',
  '(SELECT FROM added_tournaments WHERE batch = $1)',
);

/** The names that later imports added to imported games. They stay out of the log, and none is ever replaced. */
@Injectable()
export class AddedNameTables {
  private readonly lookUp: (gameId: string) => Promise<AddedNames | undefined>;

  constructor(database: Database) {
    // Not cached, since an import runs on another thread or in another process, and could not clear a cache.
    this.lookUp = batchedLookup<AddedNames>(database, BY_GAME);
  }

  async of(gameId: string, { setup, players }: Game): Promise<AddedNames | undefined> {
    return lacksNames(setup.source, Object.values(players)) ? await this.lookUp(gameId) : undefined;
  }
}

/** By game id. A game with none is left out. */
export async function readAddedNames(
  manager: EntityManager,
  gameIds: readonly string[],
): Promise<Map<string, AddedNames>> {
  if (gameIds.length === 0) return new Map();
  const rows = await manager.query<{ key: string; value: AddedNames }[]>(BY_GAME, [gameIds]);
  return new Map(rows.map(({ key, value }) => [key, value]));
}

/** Counts those that were not there yet. The players must be stored first. */
export async function storeAddedNames(
  manager: EntityManager,
  names: readonly NameToAdd[],
  batch: string,
): Promise<AddedNameCounts> {
  const [counts] = await manager.query<[AddedNameCounts]>(ADD, [JSON.stringify(names), batch]);
  return counts;
}

export async function countAddedNames(manager: EntityManager, batch: string): Promise<AddedNameCounts> {
  const [counts] = await manager.query<[AddedNameCounts]>(COUNT_BATCH, [batch]);
  return counts;
}

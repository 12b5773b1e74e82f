import type { Projection, StoredEvent } from '@outflank/event-store';
import { readAddedNames } from '@outflank/identity';
import { isEvent, lacksNames } from '@outflank/rules';
import type { EntityManager } from 'typeorm';
import { STILL_UNFINISHED, LAST_PLY } from '../ended-games';
import { playerIdsOf } from '../player-ids';
import { gameIdOf } from '../game-stream';
import { evolveListing, namedListing, newListing, occupantsOf } from './listing';
import type { Listing } from './lobby.entity';

interface Row {
  readonly id: string;
  readonly created_sequence: string;
  readonly listing: Listing;
  readonly listed: boolean;
  readonly creator: string | null;
}

type Rows = ReadonlyMap<string, Row>;

const SAVE_GAMES = `
  INSERT INTO lobby_games SELECT * FROM jsonb_populate_recordset(NULL::lobby_games, $1)
  ON CONFLICT (id) DO UPDATE
  SET status = excluded.status, player_on_turn = excluded.player_on_turn, listing = excluded.listing`;

const SEATS = 'SELECT * FROM jsonb_populate_recordset(NULL::lobby_players, $1)';
const ADD_PLAYERS = `INSERT INTO lobby_players ${SEATS}`;
const REMOVE_PLAYERS = `DELETE FROM lobby_players WHERE (player_id, created_sequence) IN (${SEATS})`;

/** A batch costs at most two reads and three writes, however many games it touches. */
export const lobbyProjection: Projection = {
  name: 'lobby',
  eventFilter: `
    type IN ('GameCreated', 'PlayerJoined', 'PlayerLeft', 'GameEnded', 'GameVoided') OR ${STILL_UNFINISHED} OR ${LAST_PLY}`,

  async apply(events, manager) {
    const ids = new Set(events.flatMap(({ stream }) => gameIdOf(stream) ?? []));
    const before = await load(manager, [...ids]);
    const after = new Map(before);
    for (const event of events) {
      const id = gameIdOf(event.stream);
      if (id !== null) after.set(id, evolveRow(id, after.get(id), event));
    }
    await save(manager, before, await withAddedNames(manager, after));
  },

  async reset(manager) {
    await manager.query('TRUNCATE lobby_games, lobby_players');
  },
};

/** Gives these games the names that later imports added, which are not in the log. */
export async function addNamesToLobby(manager: EntityManager, gameIds: readonly string[]): Promise<void> {
  const before = await load(manager, gameIds);
  await save(manager, before, await withAddedNames(manager, before));
}

async function load(manager: EntityManager, ids: readonly string[]): Promise<Rows> {
  const sql = 'SELECT id, created_sequence, listing, listed, creator FROM lobby_games WHERE id = ANY($1)';
  return new Map((await manager.query<Row[]>(sql, [ids])).map((row) => [row.id, row]));
}

async function withAddedNames(manager: EntityManager, rows: Rows): Promise<Rows> {
  const lacking = [...rows.values()].filter(({ listing }) => lacksNames(listing.source, occupantsOf(listing)));
  const added = await readAddedNames(
    manager,
    lacking.map(({ id }) => id),
  );
  const named = new Map(rows);
  for (const row of lacking) {
    const names = added.get(row.id);
    if (names) named.set(row.id, { ...row, listing: namedListing(row.listing, names) });
  }
  return named;
}

async function save(manager: EntityManager, before: Rows, after: Rows): Promise<void> {
  await write(manager, SAVE_GAMES, [...after.values()].map(withFilterColumns));
  await write(manager, REMOVE_PLAYERS, playersOnlyIn(before, after));
  await write(manager, ADD_PLAYERS, playersOnlyIn(after, before));
}

function evolveRow(id: string, row: Row | undefined, event: StoredEvent): Row {
  if (row) return { ...row, listing: evolveListing(row.listing, event) };
  const { sequence, at } = event;
  if (!isEvent(event, 'GameCreated')) throw new Error(`The lobby lacks the game ${id}. Rebuild it.`);
  const { listed = true, origin, creator } = event.data;
  const listing = newListing(event.data, at);
  return { id, created_sequence: String(sequence), listing, listed, creator: origin === 'import' ? null : creator };
}

/** With no spread, since Node 20 would make a new hidden class for each row. */
function withFilterColumns({ id, created_sequence, listing, listed, creator }: Row): object {
  const { status, variant, gameType, origin, seats, turn, reserved } = listing;
  const invited = [...new Set(Object.values(reserved))].sort();
  const onTurn = seats.find(({ seat }) => seat === turn)?.occupant?.playerId ?? null;
  return {
    id,
    created_sequence,
    listing,
    listed,
    creator,
    status,
    variant: variant.name,
    game_type: gameType,
    origin,
    player_on_turn: onTurn,
    reserved_for: invited.length > 0 ? invited : null,
  };
}

function playersOnlyIn(these: Rows, others: Rows): object[] {
  const playersOf = (row?: Row): string[] => (row ? playerIdsOf(occupantsOf(row.listing)) : []);
  return [...these.values()].flatMap((row) => {
    const shared = playersOf(others.get(row.id));
    return playersOf(row)
      .filter((id) => !shared.includes(id))
      .map((id) => ({ player_id: id, created_sequence: row.created_sequence }));
  });
}

async function write(manager: EntityManager, sql: string, rows: readonly object[]): Promise<void> {
  if (rows.length > 0) await manager.query(sql, [JSON.stringify(rows)]);
}

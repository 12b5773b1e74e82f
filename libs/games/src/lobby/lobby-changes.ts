import type { ChangeQueries } from '@outflank/event-store';
import { lobbyProjection } from './lobby-projection';
import type { Listing } from './lobby.entity';

/** A game whose row in the lobby has changed. */
export interface LobbyChange {
  readonly id: string;
  readonly listed: boolean;
  readonly status: Listing['status'];
  /** Its seats and its status are as they were. */
  readonly onlyMoves: boolean;
  /** Who has a seat. Unless `onlyMoves`: also who left one, who has one reserved, and the creator. */
  readonly players: readonly string[];
  /** For a new rematch: the game before it. */
  readonly rematchOf: string | null;
}

/** The events that can change a game's seats or status, as an SQL list. */
export const SEAT_AND_STATUS_EVENTS = `('GameCreated', 'PlayerJoined', 'PlayerLeft', 'GameStarted', 'GameEnded', 'GameVoided')`;

/** Follows the lobby's checkpoint and not the log, so a list that is read after a change is sure to hold it. */
export const LOBBY_CHANGES: ChangeQueries = {
  through: `SELECT sequence FROM projection_checkpoints WHERE name = '${lobbyProjection.name}'`,
  // A rebuild truncates the table, which gives it a new file.
  generation: `pg_relation_filenode('lobby_games')`,
  changes: `
    SELECT id, listed, status, "onlyMoves", "rematchOf",
      jsonb_path_query_array(listing, '$.seats[*].occupant.playerId ? (@ != null)') || CASE WHEN "onlyMoves" THEN '[]'::jsonb
        ELSE to_jsonb(array_remove(leavers || reserved_for::text[] || creator::text, NULL)) END AS players
    FROM (
      SELECT substr(stream, 6)::uuid AS id, bool_and(type NOT IN ${SEAT_AND_STATUS_EVENTS}) AS "onlyMoves",
        array_agg(data ->> 'playerId') FILTER (WHERE type = 'PlayerLeft') AS leavers,
        min(data ->> 'rematchOf') FILTER (WHERE type = 'GameCreated') AS "rematchOf"
      FROM events WHERE sequence > $1 AND sequence <= $2 AND starts_with(stream, 'game/') GROUP BY stream
    ) changed JOIN lobby_games USING (id)`,
};

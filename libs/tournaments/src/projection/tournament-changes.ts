import type { ChangeQueries } from '@outflank/event-store';
import { SEAT_AND_STATUS_EVENTS } from '@outflank/games';

/** A tournament that has changed, or a game whose seats or status have. A move changes no tournament. */
export interface TournamentChange {
  readonly id: string;
  /** `results` is a tournament that has only recorded results, which no list shows. */
  readonly kind: 'tournament' | 'results' | 'game';
  /** A tournament's organiser and all who ever entered, or those whom a tournament's new game waits for. */
  readonly players: readonly string[];
}

/** Follows the log itself, since tournaments and their list are brought up to it whenever they are read. */
export const TOURNAMENT_CHANGES: ChangeQueries = {
  through: 'SELECT max(sequence) FROM events',
  // A rebuild writes every row again.
  generation: 'SELECT xmin FROM tournament_list ORDER BY created_sequence LIMIT 1',
  changes: `
    SELECT split_part(stream, '/', 2) AS id, kind, ARRAY(
      SELECT DISTINCT coalesce(data ->> 'playerId', data ->> 'organiser') FROM events
      WHERE kind = 'tournament' AND stream = changed.stream AND type IN ('TournamentCreated', 'PlayerEntered')
    ) AS players
    FROM (
      SELECT stream, CASE WHEN bool_and(type = 'ResultRecorded') THEN 'results' ELSE 'tournament' END AS kind
      FROM events WHERE sequence > $1 AND sequence <= $2 AND starts_with(stream, 'tournament/') GROUP BY stream
    ) changed
    UNION ALL
    SELECT split_part(stream, '/', 2), 'game', ARRAY(
      SELECT value FROM jsonb_each_text(data -> 'reserved') WHERE type = 'GameCreated' AND data -> 'tags' ? 'tournament'
    )
    FROM events WHERE sequence > $1 AND sequence <= $2 AND type IN ${SEAT_AND_STATUS_EVENTS}`,
};

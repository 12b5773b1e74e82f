import type { Projection, StoredEvent } from '@outflank/event-store';
import { asLogged, tournamentIdOf, type DataOf } from '../events';

type Statement = readonly [sql: string, ...values: unknown[]];

const CREATE = `INSERT INTO tournament_list VALUES ($1, $2, $3, $4, $5, 'waiting', 0, NULL)`;
const START_ROUND = `UPDATE tournament_list SET status = 'playing', round = $2 WHERE id = $1`;
const END = `UPDATE tournament_list SET status = 'ended', ended_at = $2 WHERE id = $1`;
const ENTER = `
  INSERT INTO tournament_entries VALUES ($1, $2, $3)
  ON CONFLICT (tournament_id, player_id) DO UPDATE SET withdrawn = excluded.withdrawn`;
const FORGET_UNPAIRED = `
  DELETE FROM tournament_entries WHERE tournament_id = $1 AND player_id = $2
    AND NOT EXISTS (SELECT FROM tournament_pairings WHERE tournament_id = $1 AND player_id = $2)`;
const PAIR = 'INSERT INTO tournament_pairings SELECT * FROM jsonb_populate_recordset(NULL::tournament_pairings, $1)';
const RESULTS = `
  jsonb_to_recordset($1) AS result ("gameId" uuid, points jsonb, score jsonb, by text) WHERE game_id = "gameId"`;
const CLOSE = `UPDATE tournament_pairings SET open = false FROM ${RESULTS}`;
const DECIDE = `
  UPDATE tournament_pairings
  SET points = (result.points ->> seat)::float8, score = (result.score ->> seat)::float8, decided_by = by
  FROM ${RESULTS} AND (by = 'organiser' OR decided_by IS NULL)`;

function pairingRows(id: string, { round, games, bye }: DataOf<'RoundPaired'>): object[] {
  const rows = games.flatMap(({ gameId, seats }) =>
    Object.entries(seats).map(([seat, player]) => {
      const opponent = Object.values(seats).find((other) => other !== player);
      return { player_id: player, game_id: gameId, seat, opponent_id: opponent, open: true };
    }),
  );
  const byes = bye === null ? [] : [{ player_id: bye, open: false, decided_by: 'bye' }];
  return [...rows, ...byes].map((row) => ({ tournament_id: id, round, ...row }));
}

function statementsFor(id: string, stored: StoredEvent): Statement[] {
  const { type, data, at } = asLogged(stored);
  switch (type) {
    case 'TournamentCreated':
      return [[CREATE, id, stored.sequence, at, data.organiser, { ...data, overrides: undefined }]];
    case 'PlayerEntered':
      return [[ENTER, id, data.playerId, false]];
    case 'PlayerWithdrew':
      return [
        [ENTER, id, data.playerId, true],
        [FORGET_UNPAIRED, id, data.playerId],
      ];
    case 'RoundPaired':
      return [
        [START_ROUND, id, data.round],
        [PAIR, JSON.stringify(pairingRows(id, data))],
      ];
    case 'ResultRecorded':
      return [];
    case 'ResultSet':
      return [[DECIDE, JSON.stringify([{ ...data, by: 'organiser' }])]];
    case 'TournamentEnded':
      return [[END, id, at]];
  }
}

/** The tables behind the list of tournaments, their upkeep and the analysts' views. */
export const tournamentProjection: Projection = {
  name: 'tournaments',
  eventFilter: `starts_with(stream, 'tournament/')`,

  async apply(events, manager) {
    for (const event of events) {
      const id = tournamentIdOf(event.stream);
      for (const [sql, ...values] of id === null ? [] : statementsFor(id, event)) await manager.query(sql, values);
    }
    // These can go last and together: a game has only one, and it never replaces the organiser's result.
    const recorded = events.filter(({ type }) => type === 'ResultRecorded').map(({ data }) => data);
    if (recorded.length > 0) for (const sql of [CLOSE, DECIDE]) await manager.query(sql, [JSON.stringify(recorded)]);
  },

  async reset(manager) {
    await manager.query('DELETE FROM tournament_pairings; DELETE FROM tournament_entries; DELETE FROM tournament_list');
  },
};

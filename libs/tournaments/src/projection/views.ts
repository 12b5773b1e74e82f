import { describeView, type ViewDescription } from '@outflank/database';

const REAL = 'double precision';
const TIME = 'timestamp with time zone';

const tournaments = describeView('tournaments', 'One row for each tournament that is held on this server.', {
  id: ['uuid', 'Joins `games.tournament_id`.'],
  name: ['text', 'Null if its organiser was erased.'],
  organiser_id: ['uuid', "A player's id, or an admin's key's."],
  game_type: ['text', 'Such as `reversi`.'],
  variant: ['text', 'With `revision`, it joins `variants`.'],
  revision: ['integer', 'That of every round.'],
  system: ['text', '`swiss` or `round-robin`.'],
  tie_break: ['text', '`buchholz`, `brightwell` or `sonneborn-berger`.'],
  rated: ['boolean', 'Whether its games are.'],
  status: ['text', '`waiting`, `playing` or `ended`.'],
  players: ['integer', 'How many have entered and not withdrawn.'],
  rounds: ['integer', 'How many have been paired.'],
  created_at: [TIME, 'When it was created.'],
  ended_at: [TIME, 'Null until it ends.'],
});

const results = describeView(
  'tournament_results',
  "One row for each player in each round, with the result that counts. A round robin's walkovers have none.",
  {
    tournament_id: ['uuid', 'Joins `tournaments.id`.'],
    round: ['integer', 'From 1.'],
    player_id: ['uuid', 'Joins `seats.player_id`.'],
    player_name: ['text', 'Null if the player was erased.'],
    game_id: ['uuid', 'Joins `games.id`. Null for a bye.'],
    seat: ['text', 'The seat that was reserved for the player. Null for a bye.'],
    opponent_id: ['uuid', 'Null for a bye.'],
    points: [REAL, '1, 0.5 or 0. Null until the game has a result, and for a bye in a round robin.'],
    score: [REAL, "The player's own. Null if the game has none, or was cut short."],
    decided_by: ['text', '`play`, `forfeit`, `organiser`, `void`, `cancelled` or `bye`. Null until there is a result.'],
  },
);

/** After a change, add a migration that calls `storeViewComments`. */
export const TOURNAMENT_VIEWS: readonly ViewDescription[] = [tournaments, results];

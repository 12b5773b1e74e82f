import type { ExampleQuery } from '@outflank/database';
import { USUAL_GAMES } from './usual-games';

export const endings: ExampleQuery = {
  id: 'endings',
  title: 'Which rule ends the games?',
  about:
    "How each variant's games end, and after how many turns. `end_module` and `end_part` name a rule's own ending. " +
    'A rule that is seldom named may still shape the play, as a threat.',
  sql: `SELECT variant, end_reason, end_module, end_part, count(*) AS games, round(avg(turns), 1) AS mean_turns
FROM games
WHERE counted
GROUP BY 1, 2, 3, 4
ORDER BY variant, games DESC, end_reason, end_module, end_part`,
};

export const actions: ExampleQuery = {
  id: 'actions',
  title: 'How often is an action used?',
  about:
    "For each action of a Reversi variant: its uses, the sides that used it, the turn of a side's first use, and how " +
    'often those sides won. A side may reach for an action because it is losing already.',
  sql: `WITH used AS (
  SELECT variant, action, count(*) AS uses, min(turn) AS first_turn, won
  FROM games JOIN moves ON game_id = id JOIN seats USING (game_id, seat)
  WHERE counted AND game_type = 'reversi' AND NOT (${USUAL_GAMES}) AND action NOT IN ('place', 'pass')
  GROUP BY variant, action, id, seat, won
), tally AS (
  SELECT variant, action, sum(uses)::bigint AS uses, count(*) AS sides, round(avg(first_turn), 1) AS mean_first_turn,
    count(*) FILTER (WHERE won) AS wins
  FROM used
  GROUP BY 1, 2
)
SELECT * FROM tally, wilson(wins, sides) ORDER BY variant, action`,
};

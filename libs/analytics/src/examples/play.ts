import type { ExampleQuery } from '@outflank/database';
import { USUAL_GAMES } from './usual-games';

export const firstCorner: ExampleQuery = {
  id: 'first-corner',
  title: 'What is the first corner worth?',
  about:
    'How often the side that takes the first corner wins, by when it takes it. A draw is no win. ' +
    'A side that is ahead gets more corners, so this is what a corner foretells, not what it causes.',
  sql: `WITH corners AS (
  SELECT DISTINCT ON (game_id) game_id, ply, seat
  FROM moves
  WHERE move IN ('a1', 'h1', 'a8', 'h8')
  ORDER BY game_id, ply
), tally AS (
  SELECT ply / 10 * 10 AS from_ply, count(*) AS games, count(*) FILTER (WHERE winner = seat) AS wins
  FROM corners JOIN games ON id = game_id
  WHERE ${USUAL_GAMES}
  GROUP BY 1
)
SELECT * FROM tally, wilson(wins, games) ORDER BY from_ply`,
};

export const lastMover: ExampleQuery = {
  id: 'last-mover',
  title: 'How often does the last mover win?',
  about:
    'How often the side that places the last disc wins, in games that were played out. A draw is no win. ' +
    'Black moves last on a full board only if somebody has passed, so the two rows are different kinds of game.',
  sql: `WITH tally AS (
  SELECT seat AS last_mover, count(*) AS games, count(*) FILTER (WHERE winner = seat) AS wins
  FROM games, LATERAL (SELECT seat FROM moves WHERE game_id = id AND ply = plies LIMIT 1) ending
  WHERE ${USUAL_GAMES} AND end_reason = 'no-moves'
  GROUP BY 1
)
SELECT * FROM tally, wilson(wins, games) ORDER BY last_mover`,
};

export const passes: ExampleQuery = {
  id: 'passes',
  title: 'How bad is it to have to pass?',
  about:
    'How often a side wins, by its number of passes, with 4 standing for 4 or more. A game counts once for each side. ' +
    'A pass is more often the sign of a lost position than its cause.',
  sql: `WITH passed AS (
  SELECT game_id, seat, count(*) AS times FROM moves WHERE move = 'pass' GROUP BY 1, 2
), tally AS (
  SELECT least(coalesce(times, 0), 4) AS passes, count(*) AS sides, count(*) FILTER (WHERE won) AS wins
  FROM games JOIN seats ON game_id = id LEFT JOIN passed USING (game_id, seat)
  WHERE ${USUAL_GAMES}
  GROUP BY 1
)
SELECT * FROM tally, wilson(wins, sides) ORDER BY passes`,
};

export const openings: ExampleQuery = {
  id: 'openings',
  title: 'Which openings are the commonest?',
  about:
    "The twenty commonest first six moves, with Black's share of wins. A draw is no win. " +
    'Lines are counted as they were written: `positions` and the explorer merge mirror images and move orders.',
  sql: `WITH lines AS (
  SELECT winner, array_to_string(ARRAY(SELECT move FROM moves WHERE game_id = id AND ply <= 6 ORDER BY ply), '') AS line
  FROM games
  WHERE ${USUAL_GAMES} AND plies >= 6
), tally AS (
  SELECT line, count(*) AS games, count(*) FILTER (WHERE winner = 'black') AS black_wins FROM lines GROUP BY 1
)
SELECT * FROM tally, wilson(black_wins, games) ORDER BY games DESC, line LIMIT 20`,
};

export const thinkingTime: ExampleQuery = {
  id: 'thinking-time',
  title: 'When do players think longest?',
  about:
    'The seconds from one ply to the next in games played on this server, without passes and first moves. ' +
    "They include the network and any break or outage, hence the median; an import's times are not the players'.",
  sql: `SELECT game_type, ply / 10 * 10 AS from_ply, count(*) AS moves,
  round(percentile_disc(0.5) WITHIN GROUP (ORDER BY seconds), 3) AS median_seconds,
  round(percentile_disc(0.9) WITHIN GROUP (ORDER BY seconds), 3) AS p90_seconds
FROM games, LATERAL (
  SELECT ply, move, extract(epoch FROM at - lag(at) OVER (ORDER BY ply)) AS seconds
  FROM moves WHERE game_id = id
) thought
WHERE counted AND origin = 'play' AND ply > 1 AND move <> 'pass'
GROUP BY 1, 2
ORDER BY 1, 2`,
};

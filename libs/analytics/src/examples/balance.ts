import type { ExampleQuery } from '@outflank/database';
import { USUAL_GAMES } from './usual-games';

export const blackEdge: ExampleQuery = {
  id: 'black-edge',
  title: "What is Black's edge, decade by decade?",
  about:
    "Black's share of the games that were not drawn, so 0.5 is no edge. " +
    'The mix of players, programs and events changes over the years, and a trend may be theirs.',
  sql: `WITH tally AS (
  SELECT year / 10 * 10 AS decade, count(*) AS games,
    count(*) FILTER (WHERE winner = 'black') AS black_wins,
    count(*) FILTER (WHERE outcome = 'draw') AS draws
  FROM games
  WHERE ${USUAL_GAMES} AND year IS NOT NULL
  GROUP BY 1
)
SELECT * FROM tally, wilson(black_wins, games - draws) ORDER BY decade`,
};

export const revisions: ExampleQuery = {
  id: 'revisions',
  title: "Did a new revision change a variant's balance?",
  about:
    "Each seat's share of wins under each revision, and its change from the last one that was played, with " +
    "Newcombe's 95% interval. A change whose interval holds 0 may be luck, and the players may have changed too.",
  sql: `WITH tally AS (
  SELECT variant, revision, seat, count(*) AS games, count(*) FILTER (WHERE won) AS wins
  FROM games JOIN seats ON game_id = id
  WHERE counted
  GROUP BY 1, 2, 3
), compared AS (
  SELECT *, share - lag(share) OVER earlier AS change,
    sqrt((share - low) ^ 2 + lag(high - share) OVER earlier ^ 2) AS below,
    sqrt((high - share) ^ 2 + lag(share - low) OVER earlier ^ 2) AS above
  FROM tally, wilson(wins, games)
  WINDOW earlier AS (PARTITION BY variant, seat ORDER BY revision)
)
SELECT variant, seat, revision, games, wins, share, low, high, round(change::numeric, 3) AS change,
  round((change - below)::numeric, 3) AS change_low, round((change + above)::numeric, 3) AS change_high
FROM compared
ORDER BY variant, seat, revision`,
};

export const gods: ExampleQuery = {
  id: 'gods',
  title: 'How does one god fare against another?',
  about:
    'Each pairing in Santorini for two on the usual board, from both sides, whether the cards were dealt or drafted. A game that deals its own ' +
    'cards is not `counted`, so the query says for itself what to leave out. ' +
    'It ignores who started, and among hundreds of pairings some will look lopsided by luck.',
  sql: `WITH held AS (
  SELECT id, god, seat = winner AS won
  FROM games g JOIN variants v ON (v.name, v.revision) = (g.variant, g.revision), LATERAL (
    SELECT key AS seat, value ->> 'card' AS god
    FROM events, jsonb_each(data #> '{position,powers}')
    WHERE stream = g.stream AND type = 'GameStarted'
    UNION ALL
    SELECT data ->> 'owner', data ->> 'card' FROM events WHERE stream = g.stream AND type = 'CardChosen'
  ) cards
  WHERE g.game_type = 'santorini' AND outcome = 'win' AND NOT voided AND origin <> 'fork' AND NOT has_bot
    AND NOT (rules || overrides) ?| array['start-position', 'three-players', 'teams', 'board-size']
), tally AS (
  SELECT mine.god, theirs.god AS against, count(*) AS games, count(*) FILTER (WHERE mine.won) AS wins
  FROM held mine JOIN held theirs ON theirs.id = mine.id AND theirs.god <> mine.god
  GROUP BY 1, 2
)
SELECT * FROM tally, wilson(wins, games) ORDER BY god, against`,
};

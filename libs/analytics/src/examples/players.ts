import type { ExampleQuery } from '@outflank/database';
import { USUAL_GAMES } from './usual-games';

export const bestPlayers: ExampleQuery = {
  id: 'best-players',
  title: 'Who wins most often?',
  about:
    'The top twenty of those with 30 games or more, ranked by the low end of the interval so that a short lucky run ' +
    'does not lead. Games against oneself are left out. ' +
    'It takes no account of whom they played, and an archive may list programs among its players.',
  sql: `WITH against_oneself AS (
  SELECT game_id FROM seats WHERE player_id IS NOT NULL GROUP BY game_id, player_id HAVING count(*) > 1
), tally AS (
  SELECT player_id, player_name, count(*) AS games, count(*) FILTER (WHERE won) AS wins
  FROM seats JOIN games ON id = game_id
  WHERE ${USUAL_GAMES} AND player_id IS NOT NULL
    AND NOT EXISTS (SELECT FROM against_oneself WHERE game_id = id)
  GROUP BY 1, 2
  HAVING count(*) >= 30
)
SELECT player_name, games, wins, share, low, high
FROM tally, wilson(wins, games)
ORDER BY low DESC, player_id
LIMIT 20`,
};

export const upsets: ExampleQuery = {
  id: 'upsets',
  title: 'How often does the lower rating win?',
  about:
    'Upsets by the gap in rating, in steps of 100, with 400 standing for 400 or more. A draw is no upset. ' +
    'Only imports whose files give ratings count, which WTHOR does not, and each site has its own scale.',
  sql: `WITH tally AS (
  SELECT site, least(floor((favourite.rating - underdog.rating) / 100) * 100, 400) AS from_gap,
    count(*) AS games, count(*) FILTER (WHERE underdog.won) AS upsets
  FROM games
  JOIN seats underdog ON underdog.game_id = id
  JOIN seats favourite ON favourite.game_id = id AND favourite.rating > underdog.rating
  WHERE ${USUAL_GAMES}
  GROUP BY 1, 2
)
SELECT * FROM tally, wilson(upsets, games) ORDER BY site, from_gap`,
};

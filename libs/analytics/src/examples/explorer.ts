import type { ExampleQuery } from '@outflank/database';

export const explorerCounts: ExampleQuery = {
  id: 'explorer-counts',
  title: "Where do the explorer's counts come from?",
  about:
    'The counts of `explorer?moves=f5d6`: the total, and then each continuation. For another position, put in the ' +
    '`positionKeys` and the `turn` of its answer. A continuation is named as most of its games wrote it, which may ' +
    "be a mirror image of the explorer's name.",
  sql: `WITH latest AS (
  SELECT DISTINCT ON (name) name, rules_hash FROM variants ORDER BY name, revision DESC
), reached AS (
  -- A game may repeat a position, and counts once.
  SELECT DISTINCT ON (game_id) position_key, next_key, next_move, winner
  FROM positions JOIN games g ON id = game_id
  JOIN variants v ON (v.name, v.revision) = (g.variant, g.revision)
  JOIN latest ON (latest.name, latest.rules_hash) = (v.name, v.rules_hash)
  WHERE position_key IN (-1556589557311326773, 1171963200843606992)
    AND (next_seat = 'black' OR next_seat IS NULL) AND counted
  ORDER BY game_id, ply
)
SELECT CASE grouping(step) WHEN 1 THEN 'total'
    ELSE coalesce(mode() WITHIN GROUP (ORDER BY next_move), 'ended here') END AS move,
  count(*) AS games,
  count(*) FILTER (WHERE winner = 'black') AS black_wins,
  count(*) FILTER (WHERE winner IS NULL) AS draws,
  count(*) FILTER (WHERE winner = 'white') AS white_wins
-- The exclusive or of two keys is the same in every variant.
FROM (SELECT *, position_key # next_key AS step FROM reached) steps
GROUP BY ROLLUP (step)
ORDER BY grouping(step) DESC, games DESC, move`,
};

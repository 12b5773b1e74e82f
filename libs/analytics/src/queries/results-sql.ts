import { idOrNil, patternFor } from '@outflank/identity';
import { AS_OF } from '../analytics-pool';

export const GROUPINGS = ['variant', 'revision', 'year', 'origin', 'player'] as const;
export const INCLUSIONS = ['void', 'forks', 'bots', 'overrides', 'xot'] as const;

export interface ResultsParams {
  readonly groupBy?: readonly (typeof GROUPINGS)[number][];
  /** Kinds of game that are otherwise left out. */
  readonly include?: readonly (typeof INCLUSIONS)[number][];
  readonly variant?: readonly string[];
  readonly revision?: number;
  readonly gameType?: string;
  readonly origin?: string;
  readonly year?: number;
  /** The id of a player who had a seat. */
  readonly player?: string;
  /** In grouping by player, how many of them: those with the most games. */
  readonly players: number;
  /** In grouping by player, how many of them to skip. */
  readonly offset?: number;
  /** In grouping by player, only those whose name holds this text. */
  readonly search?: string;
  readonly asOf?: number;
}

const LEFT_OUT: Record<(typeof INCLUSIONS)[number], string> = {
  void: `outcome = 'void' OR coalesce(voided_sequence <= $1, false)`,
  forks: `origin = 'fork'`,
  bots: 'has_bot',
  overrides: 'custom_rules',
  xot: 'opening IS NOT NULL',
};

/** Precomputed counts. They cannot be filtered by player or by `asOf`, but take the other filters on games. */
const COUNTS = '(SELECT *, 0 AS ended_sequence, CASE WHEN voided THEN 0 END AS voided_sequence FROM stats_results)';

/** A player's seats in a game but for one. They are few, so taking them off is quicker than grouping seats by game. */
const REPEATED_SEATS = `(
  SELECT game_id, player_id, later.seat, bool_or(earlier.place = later.place) AS same_place
  FROM stats_seats earlier JOIN stats_seats later USING (game_id, player_id) WHERE earlier.seat < later.seat
  GROUP BY 1, 2, 3
) repeated`;

const PAGE =
  'SELECT counted.*, rank, name FROM counted JOIN page USING (player_id) LEFT JOIN players ON id = player_id';

/** A revision's number means nothing without its variant. */
export function columnsOf({ groupBy = [] }: ResultsParams): ('variant' | 'revision' | 'year' | 'origin')[] {
  const asked = groupBy.flatMap((name) => (name === 'revision' ? (['variant', name] as const) : name));
  return [...new Set(asked)].filter((name) => name !== 'player');
}

/** One row: `asOf`, the games' `endings`, and in grouping by player also `byPlayer`, with its `total` and `rows`. */
export function resultsSql(params: ResultsParams): { text: string; values: unknown[] } {
  const { include = [], groupBy = [], variant, revision, gameType, origin, year, player, asOf } = params;
  const { players, offset = 0, search } = params;
  const values: unknown[] = [asOf ?? Number.MAX_SAFE_INTEGER];
  const bind = (value: unknown): string => `$${values.push(value)}`;
  const playerId = player === undefined ? undefined : bind(idOrNil(player));
  const equal = Object.entries({ revision, game_type: gameType, origin, year }).filter(([, is]) => is !== undefined);
  const wanted = [
    'ended_sequence <= $1',
    ...INCLUSIONS.filter((kind) => !include.includes(kind)).map((kind) => `NOT (${LEFT_OUT[kind]})`),
    ...equal.map(([column, value]) => `${column} = ${bind(value)}`),
    ...(variant ? [`variant = ANY (${bind(variant)})`] : []),
    ...(playerId ? [`g.id IN (SELECT game_id FROM stats_seats WHERE player_id = ${playerId})`] : []),
  ].join(' AND ');

  const columns = columnsOf(params).map((name) => `${name}, `);
  const keys = `${columns.join('')}seats, outcome, leaders, teams`;
  const [source, games] = asOf === undefined && !playerId ? [COUNTS, 'sum(games)'] : ['stats_games', 'count(*)'];
  const endings = `SELECT ${keys}, ${games} AS games FROM ${source} g WHERE ${wanted} GROUP BY ${keys}`;
  const rows = (sql: string, order: string): string =>
    `(SELECT coalesce(json_agg(counts ORDER BY ${order}${keys}), '[]') FROM (${sql}) counts)`;

  const bySeat = (seats: string, counts: string): string => `
    SELECT player_id, ${columns.join('')}seat AS seats, outcome, leaders, NULL AS teams, ${counts}
    FROM stats_games g JOIN ${seats} ON game_id = g.id
    WHERE ${wanted} AND player_id ${playerId ? `= ${playerId}` : 'IS NOT NULL'}
      ${search ? `AND player_id IN (SELECT id FROM players WHERE name ~ ${bind(patternFor(search))})` : ''}
    GROUP BY player_id, ${columns.join('')}seat, outcome, leaders`;
  const byPlayer = (): string => `(
    WITH counted AS (
      ${bySeat('stats_seats', 'count(*) AS games, 0 AS repeats, 0 AS "placeRepeats"')}
      UNION ALL ${bySeat(REPEATED_SEATS, '0, count(*), count(*) FILTER (WHERE same_place)')}
    ), page AS (
      SELECT player_id, row_number() OVER (ORDER BY sum(games - repeats) DESC, player_id) AS rank
      FROM counted GROUP BY player_id ORDER BY rank LIMIT ${bind(players)} OFFSET ${bind(offset)}
    )
    SELECT json_build_object('total', (SELECT count(DISTINCT player_id) FROM counted), 'rows', ${rows(PAGE, 'rank, ')})
  )`;

  const text = `
    SELECT least(${AS_OF}, $1)::float8 AS "asOf", ${rows(endings, '')} AS endings,
      ${groupBy.includes('player') ? byPlayer() : 'NULL'} AS "byPlayer"`;
  return { text, values };
}

import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Match, Seat } from '@outflank/rules';
import { OPENING_PLIES, passersAt } from '../projection/openings';
import { groupBy } from '../group-by';
import { AS_OF, AnalyticsPool } from '../analytics-pool';
import { keysMaker, Positions, type VariantSet, type VariantParams } from './positions';
import { countWins, type WinCounts } from './win-counts';

export interface Continuation extends WinCounts {
  readonly move: string;
  /** The other moves that lead to a mirror image of the same position. Their games are counted here. */
  readonly equivalent: readonly string[];
  /** Those of the position that it leads to. */
  readonly positionKeys: readonly string[];
}

export interface Exploration extends WinCounts {
  readonly variants: readonly string[];
  /** The moves that were asked for, one by one, with any pass that they left out. */
  readonly line: readonly string[];
  /** The keys that the counted games have for the position, in the view `positions`. */
  readonly positionKeys: readonly string[];
  readonly turn: Seat | null;
  /** The moves that were played from here, the commonest first. */
  readonly moves: readonly Continuation[];
  readonly asOf: number;
}

export class Explore extends Query<Exploration> {
  constructor(readonly params: VariantParams & { readonly moves?: string }) {
    super();
  }
}

interface OpeningRow {
  readonly key: string;
  readonly next: string;
  readonly revision: number;
  readonly winner: string;
  readonly games: number;
}

const PRECOMPUTED = 'SELECT * FROM stats_openings WHERE position_key = ANY ($1)';

const FROM_MOVES = `
  SELECT here.position_key, coalesce(next.position_key, 0) AS next_key, revision,
    coalesce(next.seat, ${passersAt('here')}) AS seat, coalesce(winner, '') AS winner, count(*) AS games
  FROM stats_moves here JOIN stats_games ON id = here.game_id AND counted
  LEFT JOIN stats_moves next ON next.game_id = here.game_id AND next.ply = here.ply + 1
  WHERE here.position_key = ANY ($1) GROUP BY 1, 2, 3, 4, 5`;

const openingsSql = (source: string): string => `
  SELECT ${AS_OF}::float8 AS "asOf", (
    SELECT coalesce(json_agg(step), '[]') FROM (
      SELECT position_key::text AS key, next_key::text AS next, revision, winner, games
      FROM (${source}) steps
      WHERE CASE next_key WHEN 0 THEN array_position(string_to_array(seat, ','), $2::text) IS NULL ELSE seat = $2 END
    ) step
  ) AS steps`;

const keysIn = (steps: readonly OpeningRow[], end: 'key' | 'next'): string[] =>
  [...new Set(steps.map((step) => step[end]))].sort();

@QueryHandler(Explore)
export class ExploreHandler implements IQueryHandler<Explore> {
  constructor(
    private readonly analyticsPool: AnalyticsPool,
    private readonly positions: Positions,
  ) {}

  async execute({ params }: Explore): Promise<Exploration> {
    const variantSet = await this.positions.resolveVariants(params);
    const { match, line } = this.positions.play(variantSet, params.moves);
    const { turn, ply } = match.game;
    const { revisionsAt, movesTo } = keysAround(variantSet, match);
    const sql = openingsSql(ply <= OPENING_PLIES ? PRECOMPUTED : FROM_MOVES);
    const found = await this.analyticsPool.queryOne<{ asOf: number; steps: OpeningRow[] }>(sql, [
      [...revisionsAt.keys()],
      turn,
    ]);

    const steps = found.steps.filter(({ key, revision }) => revisionsAt.get(key)?.includes(revision));
    const { seats } = match.rules;
    const countsOf = (some: readonly OpeningRow[]): WinCounts => {
      const endings = some.map(
        ({ games, winner }) => ({ games, seats, winner, outcome: winner ? 'win' : 'draw' }) as const,
      );
      const { played: _, ...counts } = countWins(endings, seats);
      return counts;
    };
    const named = steps.flatMap((step) => {
      const alike = movesTo.get(step.next) ?? [];
      const move = variantSet.keys.canonicalMove(alike);
      return move === undefined ? [] : { ...step, move, equivalent: alike.filter((other) => other !== move) };
    });
    const moves = groupBy(named, ({ move }) => move)
      .map((same) => ({
        move: same[0].move,
        equivalent: same[0].equivalent,
        positionKeys: keysIn(same, 'next'),
        ...countsOf(same),
      }))
      .sort((a, b) => b.games - a.games || (a.move < b.move ? -1 : 1));
    return {
      variants: variantSet.variants.map(({ name }) => name),
      line,
      positionKeys: keysIn(steps, 'key'),
      turn,
      ...countsOf(steps),
      moves,
      asOf: found.asOf,
    };
  }
}

/** The keys of the position, with the revisions that count under each, and the moves that lead to each next key. */
function keysAround({ keys, variants }: VariantSet, match: Match) {
  const revisionsAt = new Map<string, readonly number[]>();
  const movesTo = new Map<string, string[]>();
  const choices = match.choices.map((move) => ({ move, position: match.play(move).game.position }));
  for (const { name, revisions } of variants) {
    const keysOf = keysMaker(keys, name);
    for (const key of keysOf(match.game.position)) revisionsAt.set(key, revisions);
    for (const { move, position } of choices)
      for (const key of keysOf(position)) movesTo.set(key, [...(movesTo.get(key) ?? []), move]);
  }
  return { revisionsAt, movesTo };
}

import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { TimeSlices } from '@outflank/games';
import { fold, sidesOf, turnFieldsOf, type Game, type Match, type Seat } from '@outflank/rules';
import { COUNTED_BUT_FOR_OPENING } from '../projection/game-row';
import { OPENING_PLIES, readResult, RESULT } from '../projection/openings';
import { groupBy } from '../group-by';
import { AS_OF, AnalyticsPool } from '../analytics-pool';
import { drewOnChance, keyMakers, Positions, type PlayedLine, type ExplorerParams, type VariantSet } from './positions';
import { countWins, type WinCounts } from './win-counts';

interface PositionCounts extends WinCounts {
  /** Among three sides or more: the draws in which each seat shared first place. It lost the others. */
  readonly drawn?: WinCounts['wins'];
}

export interface Continuation extends PositionCounts {
  readonly move: string;
  /** The other moves that lead to the same position, or to a mirror image of it. Their games are counted here. */
  readonly equivalent: readonly string[];
  /** Those of the position that it leads to. */
  readonly positionKeys: readonly string[];
}

export interface Exploration extends PositionCounts {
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
  constructor(readonly params: ExplorerParams) {
    super();
  }
}

interface OpeningRow {
  readonly key: string;
  readonly next: string;
  /** As it was played. Null in the precomputed counts, which are merged over mirror images. */
  readonly move: string | null;
  readonly revision: number;
  readonly result: string;
  readonly games: number;
}

const PRECOMPUTED = `
  SELECT position_key, next_key, NULL AS move, revision, result, games FROM stats_openings
  WHERE position_key = ANY ($1)
    AND CASE next_key WHEN 0 THEN array_position(string_to_array(seat, ','), $2::text) IS NULL ELSE seat = $2 END`;

// A game that comes back to the position counts once, with the move that it made first.
const fromMoves = (counted: string): string => `
  SELECT position_key, next_key, move, revision, result, count(*) AS games FROM (
    SELECT DISTINCT ON (here.game_id) here.position_key, coalesce(next.position_key, 0) AS next_key, next.move,
      revision, ${RESULT} AS result
    FROM stats_moves here JOIN stats_games ON id = here.game_id AND ${counted}
    LEFT JOIN stats_moves next ON next.game_id = here.game_id AND next.ply = here.ply + 1
    WHERE here.position_key = ANY ($1) AND (next.seat = $2 OR next.seat IS NULL)
    ORDER BY here.game_id, here.ply
  ) visits
  GROUP BY 1, 2, 3, 4, 5`;

const FROM_MOVES = fromMoves('counted');
const WITH_OPENING = fromMoves(`opening = $3 AND ${COUNTED_BUT_FOR_OPENING}`);

const openingsSql = (source: string): string => `
  SELECT ${AS_OF}::float8 AS "asOf", (
    SELECT coalesce(json_agg(step), '[]') FROM (
      SELECT position_key::text AS key, next_key::text AS next, move, revision, result, games FROM (${source}) steps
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
    this.positions.requireSameTeams(variantSet);
    const played = await this.positions.play(variantSet, params.moves);
    const { match, line, wholeState } = played;
    const { turn, ply } = match.game;
    const { revisionsAt, movesTo, byChance } = await keysAround(variantSet, played);
    // Where games can reach one position at very different plies, the counts of the early plies are not all of them.
    const usual = !wholeState && ply <= OPENING_PLIES ? PRECOMPUTED : FROM_MOVES;
    const { opening } = params;
    const sql = openingsSql(opening ? WITH_OPENING : usual);
    const found = await this.analyticsPool.queryOne<{ asOf: number; steps: OpeningRow[] }>(sql, [
      [...revisionsAt.keys()],
      turn,
      ...(opening ? [opening] : []),
    ]);

    const steps = found.steps.filter(({ key, revision }) => revisionsAt.get(key)?.includes(revision));
    const { seats, teams } = match.game.setup;
    const countsOf = (some: readonly OpeningRow[]): PositionCounts => {
      const endings = some.map(({ games, result }) => ({ games, seats, teams, ...readResult(result) }));
      const { played: _, drawn, ...counts } = countWins(endings, seats);
      return sidesOf(teams, seats).length > 2 ? { ...counts, drawn } : counts;
    };
    const named = steps.flatMap((step) => {
      const alike = step.move !== null && byChance.has(step.move) ? [step.move] : (movesTo.get(step.next) ?? []);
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

/** The game after a match's last move and its effects, but before any pass that the server made in the same command. */
function afterOwnPly(before: Game, { last: { events }, game, rules }: Match): Game {
  const passed = events.findIndex((event, index) => index > 0 && turnFieldsOf(event).ply !== undefined);
  return passed < 0 ? game : fold(before, events.slice(0, passed), rules.gameType);
}

/**
 * The keys of the position, with the revisions that count under each, the moves that lead to each next key, and the
 * moves whose outcome is drawn.
 */
async function keysAround(variantSet: VariantSet, { match, wholeState }: PlayedLine) {
  const makers = variantSet.variants.flatMap(({ name, revisions }) =>
    keyMakers(variantSet, name, wholeState).map((maker) => ({ maker, revisions })),
  );
  const revisionsAt = new Map(makers.map(({ maker, revisions }) => [maker.ofPosition(match.game), revisions]));
  const movesTo = new Map<string, string[]>();
  const byChance = new Set<string>();
  const slices = new TimeSlices();
  for (const move of match.choices) {
    await slices.yieldIfDue();
    const after = match.play(move);
    if (drewOnChance(after)) {
      byChance.add(move);
      continue;
    }
    const game = afterOwnPly(match.game, after);
    for (const key of makers.map(({ maker }) => maker.ofPosition(game)))
      movesTo.set(key, [...(movesTo.get(key) ?? []), move]);
  }
  return { revisionsAt, movesTo, byChance };
}

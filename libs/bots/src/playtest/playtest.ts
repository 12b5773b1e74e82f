import { sidesOf, type Catalogue, type Seat, type Teams } from '@outflank/rules';
import type { BotName } from '../find-bot';
import { playGames, type PlaytestRequest } from './self-play';
import { countBy, distributionOf, rounded, sum, wilson, type Distribution, type Interval } from './statistics';
import type { SampleGame, PlaytestTally } from './tally';
import { advantageOf, distinctOf, verdictOf, winsOf, type Advantage } from './verdict';

export interface PlaytestResult {
  readonly games: number;
  readonly distinctGames: number;
  /** The bot that played, which may be a substitute for the one requested. */
  readonly bot: BotName;
  readonly seed: number;
  readonly budget: number;
  /** How many plies at the start of each game were played at random. */
  readonly randomPlies: number;
  readonly teams?: Teams;
  /** A team's win counts for each partner. */
  readonly wins: Readonly<Record<Seat, number>>;
  /** The games with no winner. */
  readonly draws: number;
  /** Among three sides or more: the draws in which each seat shared first place. It lost the others. */
  readonly drawn?: Readonly<Record<Seat, number>>;
  /** Among three sides or more, over the games that have a result. */
  readonly meanPlaces?: Readonly<Record<Seat, number>>;
  /** 95% intervals for the share of all games: one under each seat's name, and one under `draws`. */
  readonly intervals: Readonly<Record<string, Interval>>;
  readonly plies: Distribution;
  /** Left out where every ply was a turn. */
  readonly turns?: Pick<Distribution, 'median' | 'mean'>;
  /** `games` is the number of games with at least one pass. */
  readonly passes: { readonly total: number; readonly mean: number; readonly games: number };
  readonly endReasons: Readonly<Record<string, number>>;
  readonly samples: readonly SampleGame[];
  readonly advantage: Advantage;
  /** The advantage, in plain words. */
  readonly verdict: string;
}

function standingsOf({ played, seats, teams }: PlaytestTally): Pick<PlaytestResult, 'drawn' | 'meanPlaces'> {
  const placed = played.filter(({ outcome, places }) => places && outcome !== 'void');
  if (sidesOf(teams, seats).length < 3 || placed.length === 0) return {};
  const bySeat = (of: (seat: Seat) => number): Record<Seat, number> =>
    Object.fromEntries(seats.map((seat) => [seat, of(seat)]));
  return {
    drawn: bySeat((seat) => placed.filter(({ outcome, places }) => outcome === 'draw' && places?.[seat] === 1).length),
    meanPlaces: bySeat((seat) => rounded(sum(placed.map(({ places }) => places?.[seat] ?? 0)) / placed.length, 2)),
  };
}

export function summarize(tally: PlaytestTally): PlaytestResult {
  const { played, seats, teams, bot, seed, budget, randomPlies, samples } = tally;
  const games = played.length;
  const wins = Object.fromEntries(seats.map((seat) => [seat, winsOf(played, seat)]));
  const draws = played.filter(({ outcome }) => outcome === 'draw').length;
  const passes = played.map((game) => game.passes);
  const { median, mean } = distributionOf(played.map(({ turns, plies }) => turns ?? plies));
  const advantage = advantageOf(tally);
  return {
    games,
    distinctGames: distinctOf(played).length,
    bot,
    seed,
    budget,
    randomPlies,
    ...(teams && { teams }),
    wins,
    draws,
    ...standingsOf(tally),
    intervals: Object.fromEntries(Object.entries({ ...wins, draws }).map(([key, won]) => [key, wilson(won, games)])),
    plies: distributionOf(played.map(({ plies }) => plies)),
    ...(played.some(({ turns }) => turns !== undefined) && { turns: { median, mean } }),
    passes: {
      total: sum(passes),
      mean: rounded(sum(passes) / Math.max(1, games), 2),
      games: passes.filter((count) => count > 0).length,
    },
    endReasons: Object.fromEntries(countBy(played.map(({ reason }) => reason))),
    samples,
    advantage,
    verdict: verdictOf(tally, advantage),
  };
}

/** A whole playtest in one call. A job calls `playGames` for each chunk, then `mergeTallies` and `summarize`. */
export const playtest = (catalogue: Catalogue, request: PlaytestRequest, shouldStop?: () => boolean): PlaytestResult =>
  summarize(playGames(catalogue, request, shouldStop));

import type { Catalogue, Seat } from '@outflank/rules';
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
  readonly wins: Readonly<Record<Seat, number>>;
  readonly draws: number;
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

export function summarize(tally: PlaytestTally): PlaytestResult {
  const { played, seats, bot, seed, budget, randomPlies, samples } = tally;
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
    wins,
    draws,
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

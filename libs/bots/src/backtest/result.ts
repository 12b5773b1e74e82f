import type { Seat, Teams } from '@outflank/rules';
import { rounded, sum, wilson, type Interval } from '../playtest/statistics';
import { SAMPLE_KINDS, type BacktestSample, type BacktestTally, type RuleTally, type Wins } from './tally';

export interface PlyCount {
  readonly ply: number;
  readonly games: number;
}

export interface RuleRefusals extends Omit<RuleTally, 'gamesByPly'> {
  readonly games: number;
  /** Earliest first. */
  readonly plies: readonly PlyCount[];
}

export interface WinShares {
  readonly games: number;
  readonly wins: Readonly<Record<Seat, number>>;
  readonly draws: number;
  /** From 0 to 1, under each seat's name and under `draws`. */
  readonly shares: Readonly<Record<string, number>>;
  readonly intervals: Readonly<Record<string, Interval>>;
}

/** Each game is in exactly one of `refused`, `decided` and `unfinished`. */
export interface BacktestResult {
  readonly games: number;
  readonly refused: number;
  readonly endedEarly: number;
  readonly winnerChanged: number;
  /** The games that the draft brought to an end, early or not. `before` and `after` are over these. */
  readonly decided: number;
  /** The games whose record stops while the draft's game goes on. */
  readonly unfinished: number;
  /** The commonest first. */
  readonly refusals: readonly RuleRefusals[];
  /** Where the draft and every game have the same teams. A team's win counts for each partner. */
  readonly teams?: Teams;
  readonly before: WinShares;
  readonly after: WinShares;
  readonly samples: readonly BacktestSample[];
}

export function summarizeBacktest(tally: BacktestTally): BacktestResult {
  const { games, endedEarly, winnerChanged, unfinished, teams } = tally;
  const refusals = tally.refusals.map(refusalsOf).sort((a, b) => b.games - a.games);
  const refused = sum(refusals.map((each) => each.games));
  const decided = games - refused - unfinished;
  const seats = Object.keys({ ...tally.after.wins, ...tally.before.wins });
  return {
    games,
    refused,
    endedEarly,
    winnerChanged,
    decided,
    unfinished,
    refusals,
    ...(teams && { teams }),
    before: sharesOf(tally.before, seats, decided),
    after: sharesOf(tally.after, seats, decided),
    samples: SAMPLE_KINDS.flatMap((kind) => tally.samples.filter((sample) => sample.kind === kind)),
  };
}

function refusalsOf({ gamesByPly, ...cause }: RuleTally): RuleRefusals {
  const plies = Object.entries(gamesByPly).map(([ply, games]) => ({ ply: Number(ply), games }));
  return { ...cause, games: sum(plies.map(({ games }) => games)), plies };
}

function sharesOf({ wins: won, draws }: Wins, seats: readonly Seat[], games: number): WinShares {
  const wins = Object.fromEntries(seats.map((seat) => [seat, won[seat] ?? 0]));
  const each = <T>(of: (count: number) => T): Record<string, T> =>
    Object.fromEntries(Object.entries({ ...wins, draws }).map(([name, count]) => [name, of(count)]));
  return {
    games,
    wins,
    draws,
    shares: each((count) => rounded(count / Math.max(1, games), 4)),
    intervals: each((count) => wilson(count, games)),
  };
}

import { wilson, type Interval } from '@outflank/bots';
import type { Seat } from '@outflank/rules';

/** A number of games with the same result. */
export interface ResultCount {
  readonly games: number;
  /** Games to take off the total, which a player's counts have once for each of several seats. */
  readonly repeats?: number;
  /** The seats whose results are asked for. */
  readonly seats: readonly Seat[];
  readonly outcome: 'win' | 'draw' | 'void';
  readonly winner: Seat | null;
}

export interface WinCounts {
  readonly games: number;
  readonly wins: Readonly<Record<Seat, number>>;
  readonly draws: number;
  /** 95% intervals: under each seat for its share of the games that have that seat, and under `draws` of them all. */
  readonly intervals: Readonly<Record<string, Interval>>;
}

/** `played` has, for each seat, the games that have it. */
export function countWins(
  endings: readonly ResultCount[],
  seats: readonly Seat[] = [],
): WinCounts & { played: WinCounts['wins'] } {
  const wins = Object.fromEntries(seats.map((seat) => [seat, 0]));
  const played = { ...wins };
  let [games, draws] = [0, 0];
  for (const ending of endings) {
    const distinct = ending.games - (ending.repeats ?? 0);
    games += distinct;
    if (ending.outcome === 'draw') draws += distinct;
    for (const seat of ending.seats) {
      played[seat] = (played[seat] ?? 0) + ending.games;
      wins[seat] = (wins[seat] ?? 0) + (ending.winner === seat ? ending.games : 0);
    }
  }
  const shares = Object.entries(wins).map(([seat, won]) => [seat, wilson(won, played[seat] ?? 0)] as const);
  return { games, played, wins, draws, intervals: { ...Object.fromEntries(shares), draws: wilson(draws, games) } };
}

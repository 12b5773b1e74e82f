import { wilson, type Interval } from '@outflank/bots';
import { sameJson, type Seat, type Teams } from '@outflank/rules';

/** A number of games with the same result. */
export interface ResultCount {
  readonly games: number;
  /** Games to take off the total, which a player's counts have once for each of several seats. */
  readonly repeats?: number;
  /** Those of `repeats` in which an earlier seat of the player had the same place. */
  readonly placeRepeats?: number;
  /** The seats whose results are asked for. */
  readonly seats: readonly Seat[];
  readonly outcome: 'win' | 'draw' | 'void';
  /** The seats in first place. Null where all or none are. */
  readonly leaders: readonly Seat[] | null;
  readonly teams?: Teams | undefined;
}

export interface WinCounts {
  readonly games: number;
  /** Where every game has the same. */
  readonly teams?: Teams;
  /** A team's win counts for each partner. */
  readonly wins: Readonly<Record<Seat, number>>;
  /** The games in which a seat that is asked for shared first place, with no winner. */
  readonly draws: number;
  /** 95% intervals: under each seat for its share of the games that have that seat, and under `draws` of them all. */
  readonly intervals: Readonly<Record<string, Interval>>;
}

/** For each seat, `played` has the games that have it, and `drawn` the draws in which it shared first place. */
export function countWins(
  endings: readonly ResultCount[],
  seats: readonly Seat[] = [],
): WinCounts & Record<'played' | 'drawn', WinCounts['wins']> {
  const wins = Object.fromEntries(seats.map((seat) => [seat, 0]));
  const [played, drawn] = [{ ...wins }, { ...wins }];
  let [games, draws] = [0, 0];
  for (const ending of endings) {
    const isFirst = (seat: Seat): boolean => ending.leaders?.includes(seat) ?? true;
    const firstIn = (outcome: ResultCount['outcome'], seat: Seat): number =>
      ending.outcome === outcome && isFirst(seat) ? ending.games : 0;
    games += ending.games - (ending.repeats ?? 0);
    if (ending.outcome === 'draw' && ending.seats.some(isFirst)) draws += ending.games - (ending.placeRepeats ?? 0);
    for (const seat of ending.seats) {
      played[seat] = (played[seat] ?? 0) + ending.games;
      wins[seat] = (wins[seat] ?? 0) + firstIn('win', seat);
      drawn[seat] = (drawn[seat] ?? 0) + firstIn('draw', seat);
    }
  }
  const teams = endings[0]?.teams;
  const shares = Object.entries(wins).map(([seat, won]) => [seat, wilson(won, played[seat] ?? 0)] as const);
  return {
    games,
    ...(teams && endings.every((ending) => sameJson(ending.teams ?? null, teams)) && { teams }),
    played,
    wins,
    draws,
    drawn,
    intervals: { ...Object.fromEntries(shares), draws: wilson(draws, games) },
  };
}

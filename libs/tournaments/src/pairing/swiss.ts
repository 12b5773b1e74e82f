import type { Field, PairedRound } from '../field';
import { historiesOf, strangersAmong, type History, type Strangers } from './histories';
import { roundWithFuture } from './look-ahead';
import type { Edge } from './matching';
import { keepsSeatsBalanced, seated, seatFaultsOf } from './seats';

/** What each fault of a pairing costs. The round with the least sum is chosen. */
const COSTS = {
  lopsidedSeats: 1e11,
  sameSeatThrice: 1e9,
  /** Times the square of the gap in half points. */
  pointsApart: 1e6,
  unevenSeats: 1e4,
  sameSeatTwice: 1e3,
  /** For each place by which the two are further or nearer than half their group. */
  placesOff: 1,
};

type Choice = Edge & ({ readonly players: Strangers['players'] } | { readonly bye: string });

const gamesIn = (round: readonly Choice[]): Strangers['players'][] =>
  round.flatMap((choice) => ('players' in choice ? [choice.players] : []));

export function pairSwiss(field: Field, plannedRounds: number): PairedRound | null {
  const ranked = historiesOf(field).sort((one, other) => other.points - one.points);
  const laterRounds = plannedRounds - field.rounds.length - 1;
  if (laterRounds < 0 || ranked.length < 2) return null;

  const isOdd = ranked.length % 2 === 1;
  const choices = [...gameChoices(ranked), ...(isOdd ? byeChoices(ranked) : [])];
  const chosen = roundWithFuture(choices, {
    size: ranked.length + Number(isOdd),
    laterRounds,
    isGood: (schedule) => keepsSeatsBalanced(schedule.map(gamesIn)),
  });
  if (!chosen) return null;
  return {
    pairs: gamesIn(chosen).map(seated),
    bye: chosen.find((choice) => 'bye' in choice)?.bye ?? null,
  };
}

/** Among players with equal points, the upper half meets the lower half in order. */
function gameChoices(ranked: readonly History[]): Choice[] {
  const groupSizes = new Map<number, number>();
  for (const { points } of ranked) groupSizes.set(points, (groupSizes.get(points) ?? 0) + 1);
  return strangersAmong(ranked).map(({ a, b, players }) => {
    const [higher, lower] = players;
    const gap = 2 * (higher.points - lower.points);
    const distance = gap === 0 ? Math.floor((groupSizes.get(higher.points) ?? 0) / 2) : 1;
    const faults = seatFaultsOf(players);
    const cost =
      COSTS.lopsidedSeats * faults.lopsided +
      COSTS.sameSeatThrice * faults.thrice +
      COSTS.pointsApart * gap ** 2 +
      COSTS.unevenSeats * faults.uneven +
      COSTS.sameSeatTwice * faults.twice +
      COSTS.placesOff * Math.abs(b - a - distance);
    return { a, b, cost, players };
  });
}

/** The bye is one more player, below the last. Each round that a player has sat out makes it less likely theirs. */
function byeChoices(ranked: readonly History[]): Choice[] {
  const fewestByes = Math.min(...ranked.map(({ byes }) => byes));
  const lowest = ranked.at(-1)?.points ?? 0;
  return ranked.flatMap(({ id, points, byes, idleRounds }, a) => {
    if (byes > fewestByes) return [];
    const gap = 2 * (points + 2 * idleRounds - lowest + 1);
    const cost = COSTS.pointsApart * gap ** 2 + COSTS.placesOff * 2 * (ranked.length - a);
    return [{ a, b: ranked.length, cost, bye: id }];
  });
}

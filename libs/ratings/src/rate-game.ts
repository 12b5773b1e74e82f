import { afterPeriod, type Opponent, type Strength } from './glicko';

export interface PlacedSeat {
  /** Partners have the same number. */
  readonly side: number;
  /** 1 is first. */
  readonly place: number;
  readonly before: Strength;
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * A seat's strength after a game, which counts as one result against each other side, by place. A side is as strong as
 * the mean of its seats, so partners are expected to score the same.
 */
export function strengthAfter(own: PlacedSeat, seats: readonly PlacedSeat[]): Strength {
  const membersOf = (side: number): Strength[] =>
    seats.filter((seat) => seat.side === side).map(({ before }) => before);
  const ratingOf = (side: number): number => mean(membersOf(side).map(({ rating }) => rating));
  const placeBySide = new Map(seats.map(({ side, place }) => [side, place]));
  placeBySide.delete(own.side);
  const aboveOwnSide = own.before.rating - ratingOf(own.side);
  const opponents = [...placeBySide].map(([side, place]): Opponent => ({
    rating: ratingOf(side) + aboveOwnSide,
    deviation: Math.sqrt(mean(membersOf(side).map(({ deviation }) => deviation * deviation))),
    score: (1 + Math.sign(place - own.place)) / 2,
  }));
  return afterPeriod(own.before, opponents);
}

import { teamOf, type Game, type Seat } from '@outflank/rules';
import type { Slots, Turn } from '../slots';
import { positionOf } from './plain';

/** 1 where the higher score wins, and -1 where the lower does. */
export const scoreSign = ({ rank }: Slots): number => (rank(0, 1) < 0 ? -1 : 1);

export function turnIn(game: Game, slots: Slots, seat: Seat): Turn {
  return { ...positionOf(game), seat, seats: game.seats, memory: game.memory, slots };
}

/** How far a seat or its team is ahead of the best rival, by a measure of which more is better. */
export function leadOf({ seats, setup: { teams } }: Game, seat: Seat, measure: (seat: Seat) => number): number {
  const rivals = seats.filter((other) => (teams ? !teamOf(teams, seat).includes(other) : other !== seat));
  const total = teams ? (each: Seat) => teamOf(teams, each).reduce((sum, member) => sum + measure(member), 0) : measure;
  return total(seat) - (rivals.length > 0 ? Math.max(...rivals.map(total)) : 0) + 0;
}

/** A rule may throw on a position that real play never evaluates. That position counts as 0. */
export function orZero(value: () => number): number {
  try {
    const found = value();
    return Number.isFinite(found) ? found : 0;
  } catch {
    return 0;
  }
}

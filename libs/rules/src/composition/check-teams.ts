import type { Seat } from '../events';
import { quoteAll } from '../problem';
import type { Objection } from '../rule-module';
import { sidesOf, type Teams } from '../teams';

export function checkTeams(teams: Teams | null, seats: readonly Seat[]): Objection[] {
  if (!teams) return [];
  const named = teams.flat();
  const isEachOnce = named.length === seats.length && seats.every((seat) => named.includes(seat));
  if (isEachOnce && sidesOf(teams, seats).length > 1) return [];
  const message = `There must be two teams or more, which have each of the game's seats once: ${quoteAll(seats)}.`;
  return [{ message, against: ['teams', 'seats'] }];
}

import type { Seat, Teams } from '@outflank/rules';

/** The seats of a game for two. */
export const SEATS = ['blue', 'white'] as const;

/** In turn order. A game has the first two, three or four. */
export const ALL_SEATS = [...SEATS, 'orange', 'black'] as const;

/** How many play. Four are two teams. */
export type Players = 2 | 3 | 4;

/** The teams of a game of four. The first seat of each owns the workers that the two share. */
export const TEAMS: Teams = [
  ['blue', 'orange'],
  ['white', 'black'],
];

export const seatsFor = (players: Players): readonly Seat[] => ALL_SEATS.slice(0, players);

/** The seats in turn order from one, which need not be among them. */
export function seatsFrom(seats: readonly Seat[], first: Seat): Seat[] {
  const all: readonly Seat[] = ALL_SEATS;
  const cut = all.indexOf(first);
  return [...all.slice(cut), ...all.slice(0, cut)].filter((seat) => seats.includes(seat));
}

/** The next of the seats after one, which need not be among them. */
export const seatAfter = (seats: readonly Seat[], seat: Seat): Seat =>
  seatsFrom(seats, seat).find((each) => each !== seat) ?? seat;

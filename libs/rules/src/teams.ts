import type { Seat } from './events';

/** The seats that win and lose together. A game without teams has none. */
export type Teams = readonly (readonly Seat[])[];

/** The seat and its partners, in turn order. */
export const teamOf = (teams: Teams | null | undefined, seat: Seat): readonly Seat[] =>
  teams?.find((team) => team.includes(seat)) ?? [seat];

/** These seats by team, in turn order. A seat with no partner is a side of its own. */
export const sidesOf = (teams: Teams | null | undefined, seats: readonly Seat[]): Teams =>
  seats
    .map((seat) => seats.filter((other) => teamOf(teams, seat).includes(other)))
    .filter(([first], index) => first === seats[index]);

/** The sum of a side's scores. It is rounded, so that 0.1 + 0.2 is level with 0.3. */
export const scoreOfSide = (score: Readonly<Record<Seat, number>>, side: readonly Seat[]): number =>
  Number(side.reduce((sum, seat) => sum + (score[seat] ?? 0), 0).toFixed(6));

/** Whether each of these seats has all its partners among them. */
export const areWholeTeams = (teams: Teams | null | undefined, seats: readonly Seat[]): boolean =>
  seats.every((seat) => teamOf(teams, seat).every((partner) => seats.includes(partner)));

/** Why a seat is out when it goes with its partner. */
export const PARTNER_OUT = 'partner-out';

import type { Seat } from './events';

/** The seats that win and lose together. A game without teams has none. */
export type Teams = readonly (readonly Seat[])[];

/** The seat and its partners, in turn order. */
export const teamOf = (teams: Teams | null | undefined, seat: Seat): readonly Seat[] =>
  teams?.find((team) => team.includes(seat)) ?? [seat];

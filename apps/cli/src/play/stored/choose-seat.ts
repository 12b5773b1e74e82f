import { capitalised } from '@outflank/client';
import type { SeatClaim } from './claims';

export interface SeatChoices {
  /** The seats held by players whose tokens this user has. */
  readonly own: ReadonlyMap<string, SeatClaim>;
  readonly free: readonly string[];
  readonly isRemote: boolean;
}

/** The seat that `join` means when it is given none. With undefined, the server picks one or the user watches. */
export function seatToReturnTo(
  { own, free, isRemote }: SeatChoices,
  join: (seat: string) => string,
): string | undefined {
  const claimed = (...claims: SeatClaim[]): string[] =>
    [...own].flatMap(([seat, is]) => (claims.includes(is) ? seat : []));
  const [here] = [...claimed('ours'), ...(claimed('left-here').length === 1 ? claimed('left-here') : [])];
  if (here !== undefined) return here;
  // On this machine, a second terminal is most likely the second player. Elsewhere, the seat may be kept for a friend.
  if (free.length > 0 && !isRemote) return undefined;
  const left = claimed('left', 'left-here');
  if (left.length <= 1) return left[0];
  const choices = left.map((seat) => `\`${join(seat)}\` for ${capitalised(seat)}`);
  throw new Error(`You have had several seats in this game. Say which is yours: ${choices.join(', ')}.`);
}

import type { Pair } from '../field';
import type { History } from './histories';

type Two = readonly [History, History];

/** The first seat goes to whoever has had it less, then less lately. Otherwise it alternates down the boards. */
function inSeatOrder([one, other]: Two, board: number): Two {
  let lead = one.balance - other.balance;
  for (let back = 1; lead === 0 && back <= Math.max(one.seats.length, other.seats.length); back++)
    lead = (one.seats.at(-back) ?? 0) - (other.seats.at(-back) ?? 0);
  return lead < 0 || (lead === 0 && (board + one.seats.length) % 2 === 0) ? [one, other] : [other, one];
}

export function seated(players: Two, board: number): Pair {
  const [first, second] = inSeatOrder(players, board);
  return { first: first.id, second: second.id };
}

/** How a game would upset its players' share of the seats. Each figure counts players. */
export interface SeatFaults {
  /** Would have had one seat at least three times more than the other. */
  readonly lopsided: number;
  /** Would have one seat for the third time running. */
  readonly thrice: number;
  /** Would have had one seat at least twice more than the other. */
  readonly uneven: number;
  /** Would have one seat for the second time running. */
  readonly twice: number;
}

export function seatFaultsOf(players: Two): SeatFaults {
  const [first, second] = inSeatOrder(players, 0);
  const count = (holds: (history: History, seat: number) => boolean): number =>
    Number(holds(first, 1)) + Number(holds(second, -1));
  return {
    lopsided: count(({ balance }, seat) => balance * seat >= 2),
    thrice: count(({ seats }, seat) => seats.at(-1) === seat && seats.at(-2) === seat),
    uneven: count(({ balance }, seat) => balance * seat >= 1),
    twice: count(({ seats }, seat) => seats.at(-1) === seat),
  };
}

/** Whether nobody would have one seat three times more than the other, if these rounds were played in order. */
export function keepsSeatsBalanced(rounds: readonly (readonly Two[])[]): boolean {
  const later = new Map<string, History>();
  const now = (history: History): History => later.get(history.id) ?? history;
  const take = (history: History, seat: number): boolean => {
    const balance = history.balance + seat;
    later.set(history.id, { ...history, balance, seats: [...history.seats, seat] });
    return Math.abs(balance) <= 2;
  };
  return rounds.every((round) =>
    round.every(([one, other], board) => {
      const [first, second] = inSeatOrder([now(one), now(other)], board);
      return take(first, 1) && take(second, -1);
    }),
  );
}

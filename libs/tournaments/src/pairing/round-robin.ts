import type { Field, Pair, PairedRound } from '../field';
import { historiesOf, strangersAmong, type History, type Strangers } from './histories';
import { cheapestMatching, degreesOf, type Edge } from './matching';
import { seated, seatFaultsOf } from './seats';

/** An odd field needs a round for each player's bye. */
const tableLength = ({ entrants }: Field): number => entrants.length - 1 + (entrants.length % 2);

/** A round of the circle method. The last player, or the bye, stays put while the others move round. */
function tableRound(field: Field, round: number): PairedRound {
  const length = tableLength(field);
  const at = (offset: number): string => field.entrants[(round + offset + length) % length]?.id ?? '';
  const pair = (one: string, other: string, turn: number): Pair =>
    turn % 2 === 0 ? { first: one, second: other } : { first: other, second: one };
  const pairs = Array.from({ length: (length - 1) / 2 }, (_, index) => pair(at(index + 1), at(-index - 1), index));
  const last = field.entrants[length];
  return last ? { pairs: [pair(at(0), last.id, round), ...pairs], bye: null } : { pairs, bye: at(0) };
}

/** False once a late entry or a withdrawal has changed the schedule. Until then, everybody gets as many byes. */
export function keepsToTable(field: Field): boolean {
  const { entrants, rounds } = field;
  if (rounds.length < tableLength(field) && entrants.some(({ withdrawn }) => withdrawn)) return false;
  return rounds.every(({ games, bye }, round) => {
    const planned = tableRound(field, round);
    const opponents = new Map(planned.pairs.map(({ first, second }) => [first, second]));
    const isPlanned = ({ first, second }: Pair): boolean => opponents.get(first) === second;
    return bye === planned.bye && games.length === planned.pairs.length && games.every(isPlanned);
  });
}

export function pairRoundRobin(field: Field): PairedRound | null {
  const { histories, strangers, gamesLeft } = unplayedIn(field);
  if (strangers.length === 0) return null;
  if (keepsToTable(field)) return tableRound(field, field.rounds.length);

  // Those with the most games left decide how many rounds are needed, so they play first.
  const most = Math.max(...gamesLeft);
  const slack = (player: number): number => Math.min(most - (gamesLeft[player] ?? 0), 3);
  const chosen = cheapestMatching(strangers, ({ a, b, players }) => {
    const { lopsided, uneven } = seatFaultsOf(players);
    return 10 * histories.length * (slack(a) + slack(b)) + 4 * lopsided + uneven;
  });
  return { pairs: chosen.map(({ players }, board) => seated(players, board)), bye: null };
}

/** The rounds so far, and the fewest in which the other games can be played. */
export function roundsInRoundRobin(field: Field): number {
  const { histories, strangers, gamesLeft } = unplayedIn(field);
  const boards = Math.max(1, Math.floor(histories.length / 2));
  return field.rounds.length + Math.max(Math.ceil(strangers.length / boards), ...gamesLeft);
}

function unplayedIn(field: Field): { histories: History[]; strangers: (Strangers & Edge)[]; gamesLeft: number[] } {
  const histories = historiesOf(field);
  const strangers = strangersAmong(histories).map((pair) => ({ ...pair, cost: 0 }));
  return { histories, strangers, gamesLeft: degreesOf(strangers, histories.length) };
}

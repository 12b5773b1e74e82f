import type { Seat } from '@outflank/rules';
import type { TournamentSetup } from './events';
import type { Field, Outcome } from './field';
import { roundsInRoundRobin } from './pairing/pair-round';
import type { TieBreak } from './standings/standings';
import { playersOf, resultOf, type Pairing, type Tournament } from './tournament';

function inSeatOrder<T>({ seats }: TournamentSetup, bySeat: Readonly<Record<Seat, T>>): [T, T] {
  const [first, second] = seats.map((seat) => bySeat[seat]);
  if (first === undefined || second === undefined) throw new Error("A tournament's game lacks one of its seats.");
  return [first, second];
}

function outcomeOf(setup: TournamentSetup, pairing: Pairing): Outcome | null {
  const result = resultOf(pairing);
  if (!result || result.by === 'cancelled') return null;
  const score = result.score && inSeatOrder(setup, result.score);
  return {
    points: inSeatOrder(setup, result.points),
    discs: score && setup.fewerWins ? [score[1], score[0]] : score,
    played: score !== null || pairing.recorded?.by === 'play',
  };
}

/** What pairings and standings are worked out from. */
export function fieldOf({ setup, entrants, rounds, lastRound, ended }: Tournament): Field {
  const pastGame = (pairing: Pairing) => {
    const [first, second] = inSeatOrder(setup, pairing.seats);
    return { first, second, outcome: outcomeOf(setup, pairing) };
  };
  return {
    system: setup.system,
    entrants,
    rounds: rounds.map(({ games, bye }) => ({ games: games.map(pastGame), bye })),
    lastRound: ended ? rounds.length : lastRound,
  };
}

export const tieBreakOf = ({ tieBreak: kind, squares = 0 }: TournamentSetup): TieBreak =>
  kind === 'brightwell' ? { kind, squares } : { kind };

/** One more than it takes to leave one player unbeaten, so that the next places are settled too. */
const usualSwissRounds = (players: number): number =>
  players < 2 ? 0 : Math.min(players - 1, Math.ceil(Math.log2(players)) + 1);

/** How many rounds it has in all, with the players that it has now. */
export function plannedRoundsOf(tournament: Tournament): number {
  const { setup, lastRound, ended, rounds } = tournament;
  if (ended) return rounds.length;
  if (setup.system === 'swiss') return lastRound ?? usualSwissRounds(playersOf(tournament).length);
  return Math.min(lastRound ?? Infinity, roundsInRoundRobin(fieldOf(tournament)));
}

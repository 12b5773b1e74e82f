import type { TournamentEvent } from '../events';
import { MAX_PLAYERS } from '../limits';
import { playersOf, type Tournament } from '../tournament';
import { refusal, requireNotEnded } from './refusal';

export function enter(tournament: Tournament, playerId: string): TournamentEvent[] {
  const { entrants, rounds, lastRound } = tournament;
  const known = entrants.find(({ id }) => id === playerId);
  if (known && !known.withdrawn) return [];
  requireNotEnded(tournament);
  if (!known && rounds.length === lastRound)
    throw refusal('entries-closed', 'The last round has been paired, so it is too late to enter.');
  if (!known && entrants.length >= MAX_PLAYERS)
    throw refusal(
      'tournament-full',
      `This tournament has ${MAX_PLAYERS} players, which is the most that one can have.`,
    );
  return [{ type: 'PlayerEntered', data: { playerId } }];
}

export function withdraw(tournament: Tournament, playerId: string): TournamentEvent[] {
  if (!playersOf(tournament).includes(playerId)) return [];
  requireNotEnded(tournament);
  return [{ type: 'PlayerWithdrew', data: { playerId } }];
}

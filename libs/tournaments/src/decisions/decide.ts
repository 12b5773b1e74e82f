import type { TournamentEvent } from '../events';
import { plannedRoundsOf } from '../field-of';
import { fold, undecidedIn, type Tournament } from '../tournament';
import { enter, withdraw } from './entries';
import type { GameEnding } from './game-ending';
import { recordResults, setResult, type GivenResult } from './results';
import { pair, type NewRound } from './rounds';

export type TournamentCommand =
  | { readonly type: 'Enter' | 'Withdraw'; readonly playerId: string }
  | ({ readonly type: 'PairRound' } & NewRound)
  | { readonly type: 'RecordResults'; readonly endings: readonly GameEnding[] }
  | ({ readonly type: 'SetResult'; readonly gameId: string } & GivenResult)
  | { readonly type: 'EndTournament' };

/** The events that a command gives, which are none for a repeat. Throws Refused. */
export function decide(tournament: Tournament, command: TournamentCommand): TournamentEvent[] {
  const events = perform(tournament, command);
  if (events.length === 0) return events;
  const after = fold(
    tournament,
    events.map((event) => ({ ...event, at: '' })),
  );
  return isComplete(after) ? [...events, { type: 'TournamentEnded', data: { reason: 'completed' } }] : events;
}

function perform(tournament: Tournament, command: TournamentCommand): TournamentEvent[] {
  switch (command.type) {
    case 'Enter':
      return enter(tournament, command.playerId);
    case 'Withdraw':
      return withdraw(tournament, command.playerId);
    case 'PairRound':
      return pair(tournament, command);
    case 'RecordResults':
      return recordResults(tournament, command.endings);
    case 'SetResult':
      return setResult(tournament, command.gameId, command);
    case 'EndTournament':
      return tournament.ended ? [] : [{ type: 'TournamentEnded', data: { reason: 'early' } }];
  }
}

function isComplete(tournament: Tournament): boolean {
  const { ended, rounds } = tournament;
  if (ended || rounds.length === 0 || undecidedIn(tournament).length > 0) return false;
  return rounds.length >= plannedRoundsOf(tournament);
}

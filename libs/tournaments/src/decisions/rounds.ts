import { sameJson } from '@outflank/rules';
import type { DataOf, TournamentEvent } from '../events';
import { plannedRoundsOf } from '../field-of';
import { pairingsOf, playersOf, undecidedIn, type Pairing, type Tournament } from '../tournament';
import { refusal, requireNotEnded } from './refusal';

/** The pairs are a command's input, so that a stored round stays valid when the way of choosing them changes. */
export type NewRound = Omit<DataOf<'RoundPaired'>, 'round'>;

export function requireRoundFinished(tournament: Tournament): void {
  requireNotEnded(tournament);
  const { length } = undecidedIn(tournament);
  if (length === 0) return;
  const games = length === 1 ? '1 game' : `${length} games`;
  const detail = `Round ${tournament.rounds.length} has ${games} with no result. Wait, or give a forfeit or a result.`;
  throw refusal('round-not-finished', detail);
}

/** The number of rounds that the next pairing records. Throws Refused if the tournament cannot have them. */
export function roundsInAll(tournament: Tournament, wanted: number | undefined): number | undefined {
  const { setup, entrants, rounds: past } = tournament;
  if (past.length === 0 && entrants.length < 2)
    throw refusal('too-few-players', `A tournament needs at least 2 players, and this has ${entrants.length}.`);
  const rounds = wanted ?? (setup.system === 'swiss' ? plannedRoundsOf(tournament) : undefined);
  if (rounds === undefined) return rounds;
  if (rounds <= past.length)
    throw refusal('invalid-tournament', `This is round ${past.length + 1}, so \`rounds\` cannot be ${rounds}.`);
  if (setup.system === 'swiss' && rounds >= entrants.length) {
    const need = `A Swiss of ${rounds} rounds needs at least ${rounds + 1} players, and this has ${entrants.length}.`;
    throw refusal(
      'too-few-players',
      `${need} Wait for more, or pair it with \`rounds\` of at most ${entrants.length - 1}.`,
    );
  }
  return rounds;
}

export function pair(tournament: Tournament, { games, bye, rounds: wanted }: NewRound): TournamentEvent[] {
  requireRoundFinished(tournament);
  const rounds = roundsInAll(tournament, wanted);
  const fault = faultIn(tournament, { games, bye });
  if (fault) throw new Error(`The round cannot be paired so: ${fault}.`);
  const round = tournament.rounds.length + 1;
  return [{ type: 'RoundPaired', data: { round, ...(rounds !== undefined && { rounds }), games, bye } }];
}

const meetingOf = ({ seats }: Pick<Pairing, 'seats'>): string => Object.values(seats).sort().join();
const hasRepeat = (items: readonly string[]): boolean => new Set(items).size < items.length;

function faultIn(tournament: Tournament, { games, bye }: NewRound): string | null {
  const { seats, system } = tournament.setup;
  const players = new Set(playersOf(tournament));
  const placed = [...games.flatMap((game) => Object.values(game.seats)), ...(bye === null ? [] : [bye])];
  const allGames = [...pairingsOf(tournament), ...games];
  if (games.length === 0) return 'it has no game';
  if (!games.every((game) => sameJson(Object.keys(game.seats).sort(), seats.toSorted())))
    return "a game has other seats than the tournament's";
  if (!placed.every((id) => players.has(id))) return 'a player is not in the tournament';
  if (hasRepeat(placed)) return 'a player is in it twice';
  if (system === 'swiss' && placed.length < players.size) return 'a player is left out';
  if (hasRepeat(allGames.map(meetingOf))) return 'two players meet again';
  return hasRepeat(allGames.map(({ gameId }) => gameId)) ? 'two games have one id' : null;
}

import type { Seat } from '@outflank/rules';
import type { DataOf, DECIDED_BY, LoggedEvent, TournamentSetup } from './events';
import type { Entrant } from './field';

export interface GameResult {
  readonly points: Readonly<Record<Seat, number>>;
  readonly score: Readonly<Record<Seat, number>> | null;
  readonly by: (typeof DECIDED_BY)[number];
}

/** One game of a round. */
export interface Pairing {
  readonly gameId: string;
  readonly round: number;
  readonly seats: Readonly<Record<Seat, string>>;
  /** What the game itself gave. Null until it has ended. */
  readonly recorded: DataOf<'ResultRecorded'> | null;
  /** What the organiser gave in its place. */
  readonly set: DataOf<'ResultSet'> | null;
}

export interface Round {
  readonly pairedAt: string;
  readonly games: readonly Pairing[];
  readonly bye: string | null;
}

/** A tournament's state after its events. */
export interface Tournament {
  readonly setup: TournamentSetup;
  readonly createdAt: string;
  /** In order of entry. One who withdrew before being paired is left out. */
  readonly entrants: readonly Entrant[];
  readonly rounds: readonly Round[];
  /** Null until the organiser gives it, or a Swiss starts. */
  readonly lastRound: number | null;
  readonly ended: boolean;
}

export function evolve(tournament: Tournament | null, event: LoggedEvent): Tournament {
  if (event.type === 'TournamentCreated') {
    const { data: setup, at: createdAt } = event;
    return { setup, createdAt, entrants: [], rounds: [], lastRound: setup.rounds ?? null, ended: false };
  }
  if (!tournament) throw new Error(`A tournament begins with TournamentCreated, not ${event.type}.`);
  switch (event.type) {
    case 'PlayerEntered':
      return withEntrant(tournament, { id: event.data.playerId, withdrawn: false });
    case 'PlayerWithdrew': {
      const { playerId } = event.data;
      if (wasPaired(tournament, playerId)) return withEntrant(tournament, { id: playerId, withdrawn: true });
      return { ...tournament, entrants: tournament.entrants.filter(({ id }) => id !== playerId) };
    }
    case 'RoundPaired': {
      const { round, rounds: lastRound = tournament.lastRound, bye } = event.data;
      const games = event.data.games.map((game) => ({ ...game, round, recorded: null, set: null }));
      return { ...tournament, lastRound, rounds: [...tournament.rounds, { pairedAt: event.at, games, bye }] };
    }
    case 'ResultRecorded':
      return withPairing(tournament, event.data, { recorded: event.data });
    case 'ResultSet':
      return withPairing(tournament, event.data, { set: event.data });
    case 'TournamentEnded':
      return { ...tournament, ended: true };
  }
}

export function fold(tournament: Tournament | null, events: readonly LoggedEvent[]): Tournament {
  const folded = events.reduce<Tournament | null>(evolve, tournament);
  if (!folded) throw new Error('A tournament has at least one event.');
  return folded;
}

function withEntrant(tournament: Tournament, entrant: Entrant): Tournament {
  const { entrants } = tournament;
  const place = entrants.findIndex(({ id }) => id === entrant.id);
  return { ...tournament, entrants: place < 0 ? [...entrants, entrant] : entrants.with(place, entrant) };
}

function withPairing(tournament: Tournament, where: DataOf<'ResultSet'>, change: Partial<Pairing>): Tournament {
  const changed = (game: Pairing): Pairing => (game.gameId === where.gameId ? { ...game, ...change } : game);
  const rounds = tournament.rounds.map((round, index) =>
    index + 1 === where.round ? { ...round, games: round.games.map(changed) } : round,
  );
  return { ...tournament, rounds };
}

const wasPaired = ({ rounds }: Tournament, id: string): boolean =>
  rounds.some(({ games, bye }) => bye === id || games.some(({ seats }) => Object.values(seats).includes(id)));

export const pairingsOf = ({ rounds }: Tournament): Pairing[] => rounds.flatMap(({ games }) => games);

/** The ids of those who have entered and not withdrawn. */
export const playersOf = ({ entrants }: Tournament): string[] =>
  entrants.filter(({ withdrawn }) => !withdrawn).map(({ id }) => id);

/** The result that counts. */
export function resultOf({ set, recorded }: Pairing): GameResult | null {
  if (set) return { points: set.points, score: set.score, by: 'organiser' };
  return recorded && { points: recorded.points, score: recorded.score, by: recorded.by };
}

/** The games of the latest round that have no result. */
export const undecidedIn = ({ rounds }: Tournament): Pairing[] =>
  rounds.at(-1)?.games.filter(({ set, recorded }) => !set && !recorded) ?? [];

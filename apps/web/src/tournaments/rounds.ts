import type { Standing, Tournament, TournamentGame, TournamentRound } from '@outflank/client';

export interface Side {
  readonly seat: string;
  readonly playerId: string;
  readonly isSeated: boolean;
  /** Undefined until there is a result that counts. */
  readonly points: number | undefined;
  readonly score: number | undefined;
}

/** In turn order. */
export const sidesOf = ({ seats }: Tournament, game: TournamentGame): Side[] =>
  seats.map((seat) => ({
    seat,
    playerId: game.seats[seat] ?? '',
    isSeated: game.seated.includes(seat),
    points: game.result?.by === 'cancelled' ? undefined : game.result?.points[seat],
    score: game.result?.score?.[seat],
  }));

export const isAbsent = (game: TournamentGame, side: Side): boolean => game.status === 'waiting' && !side.isSeated;

export const gameOf = (round: TournamentRound | undefined, playerId: string | undefined): TournamentGame | undefined =>
  round?.games.find(({ seats }) => playerId !== undefined && Object.values(seats).includes(playerId));

/** The player's game in the latest round, while it has no result. */
export function dueGameOf(tournament: Tournament, playerId: string | undefined) {
  const game = gameOf(tournament.rounds.at(-1), playerId);
  const side = game && sidesOf(tournament, game).find((each) => each.playerId === playerId);
  return game && side && !game.result ? { ...game, isSeated: side.isSeated } : undefined;
}

export const outstandingGames = ({ rounds }: Tournament): TournamentGame[] =>
  rounds.at(-1)?.games.filter(({ result }) => !result) ?? [];

export const standingOf = ({ standings }: Tournament, playerId: string | undefined): Standing | undefined =>
  standings.find(({ player }) => player.id === playerId);

/** A bye in a round robin scores only while everyone gets one. */
export const byeScores = (tournament: Tournament, playerId: string): boolean =>
  (standingOf(tournament, playerId)?.byes ?? 0) > 0;

/** Games that were running when it was ended early still count. */
export const isFinal = (tournament: Tournament): boolean =>
  tournament.status === 'ended' && outstandingGames(tournament).length === 0;

/** Empty until the standings are final, and where nobody scored. */
export const winnersOf = (tournament: Tournament): Standing[] =>
  isFinal(tournament) ? tournament.standings.filter(({ place, points }) => place === 1 && points > 0) : [];

import { ordinal, type Tournament, type TournamentGame, type TournamentSummary } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { listed, pluralize } from '../shell/words';
import { nameIn } from './roster';
import { byeScores, dueGameOf, isFinal, outstandingGames, sidesOf, standingOf, winnersOf } from './rounds';

export const SYSTEM_NAMES = { swiss: 'Swiss', 'round-robin': 'Round robin' } as const;

export const SYSTEM_NOTES = {
  swiss: 'Each round pairs players with like scores. No two meet twice, and nobody is knocked out.',
  'round-robin': 'Everyone plays everyone else once.',
} as const;

export const TIE_BREAKS = {
  buchholz: { name: 'Buchholz', meaning: 'the sum of the points of one’s opponents' },
  brightwell: { name: 'Brightwell', meaning: 'one’s discs in all games, plus 6 times the points of one’s opponents' },
  'sonneborn-berger': {
    name: 'Sonneborn-Berger',
    meaning: 'the points of those one has beaten, plus half the points of those one has drawn with',
  },
} as const;

const DECIDED_BY = {
  play: 'Finished',
  forfeit: 'Forfeit',
  organiser: 'Set by the organiser',
  void: 'Void',
  cancelled: 'Cancelled',
} as const;

export const nameOfTournament = ({ name }: TournamentSummary): string => isolated(name ?? 'Tournament');

const FRACTIONS: Readonly<Record<number, string>> = { 0.25: '¼', 0.5: '½', 0.75: '¾' };

/** Such as `0`, `½` or `2½`. */
export function formatPoints(points: number): string {
  const fraction = FRACTIONS[points % 1];
  return fraction ? `${Math.floor(points) || ''}${fraction}` : String(points);
}

export const describePoints = (points: number): string =>
  `${formatPoints(points)} point${points > 0 && points <= 1 ? '' : 's'}`;

/** Such as `1–0`. Empty for a game with no result that counts. */
export const formatResult = (tournament: Tournament, game: TournamentGame): string =>
  sidesOf(tournament, game)
    .flatMap(({ points }) => (points === undefined ? [] : formatPoints(points)))
    .join('–');

export const describeState = ({ status, result }: TournamentGame): string =>
  result ? DECIDED_BY[result.by] : status === 'waiting' ? 'Waiting' : 'Playing';

export function describeProgress(tournament: Tournament): string {
  const { status, round, plannedRounds } = tournament;
  if (status === 'waiting') return 'Open for entries';
  if (status === 'playing') return `Round ${round} of ${plannedRounds}`;
  return round === 0 ? 'Called off' : `Ended after ${pluralize(round, 'round')}`;
}

/** Null until there is a winner. */
export function describeWinners(tournament: Tournament): { headline: string; detail: string } | null {
  const winners = winnersOf(tournament);
  const [first] = winners;
  if (!first) return null;
  const names = winners.map(({ player }) => nameIn(tournament, player.id));
  const who = names.length > 3 ? pluralize(names.length, 'player') : listed(names);
  const isByTieBreak = tournament.standings[winners.length]?.points === first.points;
  const how = isByTieBreak ? `, ahead on ${TIE_BREAKS[tournament.tieBreak].name}` : '';
  return {
    headline: `${who} ${names.length > 1 ? 'share first place' : 'wins'}`,
    detail: `With ${describePoints(first.points)}${how}`,
  };
}

/** What a game counts for, where that is not simply how it was played. */
export function explainResult(tournament: Tournament, game: TournamentGame, viewer: string | undefined): string | null {
  const sides = sidesOf(tournament, game);
  const winner = sides.find(({ points }) => points === 1);
  const loser = sides.find((side) => side !== winner);
  const name = (id: string): string => (id === viewer ? 'You' : nameIn(tournament, id));
  const wins = winner && `${name(winner.playerId)} ${winner.playerId === viewer ? 'get' : 'gets'} the point.`;
  switch (game.result?.by) {
    case undefined:
    case 'play':
      return null;
    case 'cancelled':
      return 'The tournament ended before this game started, so it does not count.';
    case 'void':
      return 'This game could not be finished, so each player gets half a point.';
    case 'organiser':
      return `The organiser set the result. ${wins ?? (loser?.points ? 'It is a draw.' : 'Neither player scores.')}`;
    case 'forfeit': {
      if (!wins || !loser) return 'Neither player showed up to play, so both forfeit and neither scores.';
      const absence = standingOf(tournament, loser.playerId)?.withdrawn
        ? 'left the tournament'
        : 'did not show up in time';
      const fault = sides.every(({ isSeated }) => isSeated) ? 'made no first move in time' : absence;
      return `${name(loser.playerId)} ${fault}, so the game is forfeited. ${wins}`;
    }
  }
}

/** Where a player stands, and what comes next for them. Null for one who has not entered. */
export function describeProspect(tournament: Tournament, playerId: string | undefined): string | null {
  const standing = standingOf(tournament, playerId);
  if (!standing) return null;
  const { status, round, rounds, plannedRounds } = tournament;
  const game = dueGameOf(tournament, playerId);
  if (game) {
    const opponent = nameIn(tournament, Object.values(game.seats).find((id) => id !== playerId) ?? '');
    return `Round ${round}: you ${game.status === 'playing' ? 'are playing' : 'play'} ${opponent}.`;
  }
  if (isFinal(tournament))
    return round > 0 ? `You finished ${ordinal(standing.place)}, with ${describePoints(standing.points)}.` : null;
  if (standing.withdrawn) return 'You are withdrawn, and will not be paired.';
  if (status === 'waiting') return 'You are in. You will be taken to your game when round 1 is paired.';

  const left = outstandingGames(tournament).length;
  const worth = byeScores(tournament, standing.player.id) ? 'no game, and 1 point' : 'no game';
  return [
    rounds.at(-1)?.bye === playerId && `You have a bye in round ${round}: ${worth}.`,
    left > 0 && `${pluralize(left, 'game')} of round ${round} ${left === 1 ? 'is' : 'are'} still to finish.`,
    status === 'playing' &&
      round < plannedRounds &&
      `You will be taken to your game when round ${round + 1} is paired.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Null until the player has a result, and once the standings are final. */
export function describePlace(tournament: Tournament, playerId: string | undefined): string | null {
  const standing = standingOf(tournament, playerId);
  if (!standing || isFinal(tournament)) return null;
  const { place, points, wins, draws, losses, byes } = standing;
  if (wins + draws + losses + byes === 0) return null;
  return `You are ${ordinal(place)} of ${tournament.standings.length}, with ${describePoints(points)}.`;
}

/** Such as `Ada – Bo`. */
export const describePair = (tournament: Tournament, game: TournamentGame): string =>
  sidesOf(tournament, game)
    .map(({ playerId }) => nameIn(tournament, playerId))
    .join(' – ');

/** What else follows if this player leaves now. */
export function describeWithdrawal(tournament: Tournament, playerId: string): string {
  if (tournament.status === 'waiting') return '';
  const game = dueGameOf(tournament, playerId);
  return [
    'The results so far stay.',
    game &&
      (game.status === 'waiting' ? 'This round’s game is forfeited.' : 'The game in progress goes on, and counts.'),
    tournament.system === 'round-robin' && 'The games against those not yet met count as losses.',
  ]
    .filter(Boolean)
    .join(' ');
}

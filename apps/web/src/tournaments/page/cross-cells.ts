import type { Tournament } from '@outflank/client';
import { nameIn } from '../roster';
import { byeScores, sidesOf } from '../rounds';
import { formatPoints } from '../words';

export const MARKS = {
  forfeit: { letter: 'F', meaning: 'forfeit' },
  organiser: { letter: 'O', meaning: 'set by the organiser' },
  void: { letter: 'V', meaning: 'void' },
  cancelled: { letter: 'C', meaning: 'cancelled' },
  walkover: { letter: 'W', meaning: 'not played, after a withdrawal' },
} as const;

/** One player's side of a game, a walkover or a bye. */
export interface Cell {
  /** Null for a walkover. */
  readonly round: number | null;
  /** Null for a bye. */
  readonly opponent: string | null;
  readonly points: number | undefined;
  readonly mark?: keyof typeof MARKS | undefined;
  readonly gameId?: string;
  readonly seat?: string;
}

/** By player. */
export function cellsOf(tournament: Tournament): Map<string, Cell[]> {
  const cells = new Map(tournament.standings.map(({ player }): [string, Cell[]] => [player.id, []]));
  const add = (id: string, cell: Cell): void => void cells.get(id)?.push(cell);
  for (const { number: round, games, bye } of tournament.rounds) {
    if (bye) add(bye, { round, opponent: null, points: byeScores(tournament, bye) ? 1 : 0 });
    for (const game of games) {
      const sides = sidesOf(tournament, game);
      const mark = game.result?.by === 'play' ? undefined : game.result?.by;
      for (const [index, { playerId, points, seat }] of sides.entries())
        add(playerId, { round, opponent: sides[1 - index]?.playerId ?? null, points, mark, seat, gameId: game.gameId });
    }
  }
  for (const { winner, loser } of tournament.walkovers) {
    add(winner, { round: null, opponent: loser, points: 1, mark: 'walkover' });
    add(loser, { round: null, opponent: winner, points: 0, mark: 'walkover' });
  }
  return cells;
}

/** Such as `Round 2: 1 against Bo, forfeit`. */
export function describeCell(tournament: Tournament, { round, opponent, points, mark }: Cell): string {
  const outcome = points === undefined ? 'no result' : formatPoints(points);
  const what = opponent === null ? `${outcome} for a bye` : `${outcome} against ${nameIn(tournament, opponent)}`;
  return `${round === null ? '' : `Round ${round}: `}${what}${mark ? `, ${MARKS[mark].meaning}` : ''}`;
}

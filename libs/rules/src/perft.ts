import { Chance } from './chance';
import { fold, type Game } from './game';
import type { Match } from './match';
import { situationOf } from './operations/operation';

/**
 * The number of move sequences of each length from 1 to `depth`. A pass is a move. A game that has ended counts once at
 * each greater depth, unless its game type has `perftSkipsEnded`.
 */
export function perft({ game: root, rules, seed }: Match, depth: number): number[] {
  const { gameType } = rules;
  const counts = new Array<number>(depth).fill(0);
  const add = (level: number, count: number): void => {
    counts[level] = (counts[level] ?? 0) + count;
  };
  const visit = (game: Game, level: number): void => {
    if (game.turn === null) {
      if (!gameType.perftSkipsEnded) for (let deeper = level; deeper < depth; deeper++) add(deeper, 1);
      return;
    }
    const situation = situationOf(game, rules);
    const moves = gameType.legalMoves(situation);
    const canPass = gameType.canPass(situation);
    add(level, moves.length + Number(canPass));
    if (level + 1 === depth) return;
    for (const move of moves) visit(fold(game, gameType.play(situation, move, new Chance(seed)), gameType), level + 1);
    if (canPass) visit(fold(game, gameType.pass(situation, new Chance(seed)), gameType), level + 1);
  };
  if (depth > 0) visit(root, 0);
  return counts;
}

import { Chance } from './chance';
import { fold, type Game } from './game';
import type { Match } from './match';
import { situationOf } from './operations/operation';

/**
 * The number of move sequences of each length from 1 to `depth`. A pass is a move. A game that has ended counts once at
 * each greater depth, unless its game type has `perftSkipsEnded`. With `turns`, all the moves of a turn count as one.
 */
export function perft({ game: root, rules, seed }: Match, depth: number, { turns = false } = {}): number[] {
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
    if (!turns && level + 1 === depth) {
      add(level, moves.length + Number(canPass));
      return;
    }
    for (const move of moves) arrive(fold(game, gameType.play(situation, move, new Chance(seed)), gameType), level);
    if (canPass) arrive(fold(game, gameType.pass(situation, new Chance(seed)), gameType), level);
  };
  const arrive = (game: Game, level: number): void => {
    const goesOn = turns && game.midTurn;
    if (!goesOn) add(level, 1);
    const next = goesOn ? level : level + 1;
    if (next < depth) visit(game, next);
  };
  if (depth > 0) visit(root, 0);
  return counts;
}

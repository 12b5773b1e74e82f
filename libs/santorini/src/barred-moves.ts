import type { Situation } from '@outflank/rules';
import { TOP } from './board/board';
import { nameOf, neighboursOf } from './board/space';
import { turnOptionsOf } from './flow/turn-options';
import { toMove, type Move } from './move';
import type { Santorini } from './shape';
import { isTurnStage } from './stage';

/** The steps or builds that the game would allow here with no cards. */
function usualMoves({ position: { board, stage }, turn }: Situation<Santorini>): string[] {
  // A card's extra part of a turn has no counterpart in the plain game.
  if (!isTurnStage(stage) || stage.optional || stage.kind === 'power') return [];
  const freeAround = (at: number): number[] => neighboursOf(at).filter((space) => board.isFree(space));
  if (stage.kind === 'build')
    return freeAround(board.spaceOf(stage.worker ?? '')).map(
      (space) => `${board.heightOf(space) === TOP ? 'dome' : 'build'} ${nameOf(space)}`,
    );
  return board.workersOf(turn).flatMap(({ at }) =>
    freeAround(at)
      .filter((to) => board.heightOf(to) <= board.heightOf(at) + 1)
      .map((to) => `move ${nameOf(at)} ${nameOf(to)}`),
  );
}

/** Those of them, and of the moves that the mover's card adds, that a card keeps from being legal. */
export function barredMoves(situation: Situation<Santorini>): Move[] {
  const { board, cards, stage } = situation.position;
  if (!isTurnStage(stage) || !Object.values(cards).some(Boolean)) return [];
  const { candidates, isLegal } = turnOptionsOf(situation);
  const moves = new Set([...usualMoves(situation), ...candidates().map(({ move }) => move)]);
  return [...moves].filter((move) => !isLegal(move)).map((move) => toMove(move, board));
}

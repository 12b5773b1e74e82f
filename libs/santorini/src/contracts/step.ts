import type { Contract } from '@outflank/rules';
import { TOP } from '../board/board';
import { areNeighbours, nameOf } from '../board/space';
import { turnOptionsOf } from '../flow/turn-options';
import {
  because,
  goesOn,
  onBoard,
  rebuilt,
  spaceFree,
  stageAllows,
  wonByMover,
  wonOutright,
  workersGo,
} from './shared';
import type { After, Before } from './shared';
import { unlessCardChangesBoard, unlessCardDecides, unlessCardReshapesTurn } from './written';

/** How many levels the step goes up. */
export const riseOf = ({ position: { board }, move }: Before): number =>
  board.heightOf(move.to) - board.heightOf(move.from);

const climbsToTop = (attempt: Before): boolean =>
  riseOf(attempt) > 0 && attempt.position.board.heightOf(attempt.move.to) === TOP;

function isVetoed(played: After): boolean {
  const { rules, soFar, index } = turnOptionsOf(played);
  return rules.vetoed({ ...played.move, rise: riseOf(played) }, soFar, index);
}

/** For a card's own way of winning by a step: the mover has won, unless another card vetoes it. */
export const winsUnlessVetoed = (played: After): boolean => wonByMover(played) !== isVetoed(played);

/** Whether the mover may step again. */
export const stepFollows = (played: After): boolean => goesOn(played) && played.after.position.stage.kind === 'move';

export const stepContract: Contract<Before, After> = {
  summary: 'A Play of `move FROM TO`: one worker takes one step.',
  preconditions: [
    unlessCardDecides(stageAllows('move', 'a step')),
    onBoard,
    unlessCardDecides({
      id: 'not-your-worker',
      description: "The worker is the mover's.",
      holds: ({ position, move, turn }) => position.board.workerAt(move.from)?.owner === position.board.ownerFor(turn),
      explain: because(({ move }) => `You have no worker on ${nameOf(move.from)}.`),
    }),
    unlessCardDecides({
      id: 'not-a-neighbour',
      description: "The target is a neighbour of the worker's space.",
      holds: ({ move }) => areNeighbours(move.from, move.to),
      explain: because(({ move }) => `${nameOf(move.to)} is not beside ${nameOf(move.from)}.`),
    }),
    unlessCardDecides(spaceFree),
    unlessCardDecides({
      id: 'too-high',
      description: 'The target is at most one level higher.',
      holds: (attempt) => riseOf(attempt) <= 1,
      explain: because(
        (attempt) => `${nameOf(attempt.move.to)} is ${riseOf(attempt)} levels up, and a worker climbs one.`,
      ),
    }),
  ],
  postconditions: [
    unlessCardChangesBoard({
      id: 'worker-on-target',
      description: 'The worker stands on the target, unless its seat is out.',
      holds: ({ position, move, turn, after }) => {
        if (!after.seats.includes(turn)) return true;
        const worker = position.board.workerAt(move.from);
        return worker !== undefined && after.position.board.find(worker)?.at === move.to;
      },
    }),
    unlessCardChangesBoard({
      id: 'others-stay',
      description: 'Its old space is empty, and every other worker stands where it stood.',
      holds: (played) => workersGo(played, [played.move.from, played.move.to]),
    }),
    unlessCardChangesBoard({
      id: 'heights-unchanged',
      description: 'No block or dome has changed.',
      holds: (played) => rebuilt(played).length === 0,
    }),
    {
      id: 'climbing-wins',
      description: 'A step up onto level 3 has won the game, unless a written card vetoes it.',
      holds: (played) =>
        !climbsToTop(played) || (played.slots.writtenCards.length > 0 ? winsUnlessVetoed(played) : wonByMover(played)),
    },
    unlessCardChangesBoard({
      id: 'only-climbing-wins',
      description: 'No other step has won it.',
      holds: (played) => climbsToTop(played) || !wonOutright(played),
    }),
    unlessCardReshapesTurn({
      id: 'build-follows',
      description: 'Unless the step has won, the mover is to build.',
      holds: (played) => wonOutright(played) || (goesOn(played) && played.after.position.stage.kind === 'build'),
    }),
  ],
};

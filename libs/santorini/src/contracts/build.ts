import type { Contract } from '@outflank/rules';
import { TOP } from '../board/board';
import { areNeighbours, nameOf, type Space } from '../board/space';
import { isTurnStage } from '../stage';
import { moverOf, ownSpaces } from '../turn/effect';
import {
  because,
  goesOn,
  onBoard,
  rebuilt,
  spaceFree,
  stageAllows,
  wonOutright,
  workersGo,
  type After,
  type Before,
} from './shared';
import { unlessCardChangesBoard, unlessCardDecides, unlessCardReshapesTurn } from './written';

/** Whether the move ends or builds beside one of these workers. */
export const besideAny = ({ move }: Before, workers: readonly Space[]): boolean =>
  workers.some((at) => areNeighbours(at, move.to));

/** The `holds` and `explain` of a clause that lets either worker build. */
export const besideEither = {
  holds: (attempt: Before): boolean => besideAny(attempt, ownSpaces(attempt.position.soFar)),
  explain: because(({ move }) => `${nameOf(move.to)} is beside neither of your workers.`),
};

/** For a card that allows more after a build: what follows is optional, and within this many builds in all. */
export function mayGoOn(played: After, builds: number): boolean {
  const { stage, soFar } = played.after.position;
  return (
    !goesOn(played) || (isTurnStage(stage) && stage.optional && stage.kind === 'build' && soFar.built.length < builds)
  );
}

export const buildContract: Contract<Before, After> = {
  summary: 'A Play of `build SPACE` or `dome SPACE`: a block or a dome is added.',
  preconditions: [
    unlessCardDecides(stageAllows('build', 'a build')),
    onBoard,
    unlessCardDecides({
      id: 'out-of-reach',
      description: 'The target is a neighbour of the worker that moved.',
      holds: (attempt) => besideAny(attempt, [moverOf(attempt.position.soFar)]),
      explain: because(
        ({ position, move }) => `${nameOf(move.to)} is not beside the worker on ${nameOf(moverOf(position.soFar))}.`,
      ),
    }),
    unlessCardDecides(spaceFree),
    unlessCardDecides({
      id: 'wrong-piece',
      description: 'A dome goes on level 3, and a block on any lower level.',
      holds: ({ position, move }) => (move.verb === 'dome') === (position.board.heightOf(move.to) === TOP),
      explain: because(({ position, move }) => {
        const height = position.board.heightOf(move.to);
        return `${nameOf(move.to)} is at level ${height}, so it takes a ${height === TOP ? 'dome' : 'block'}.`;
      }),
    }),
  ],
  postconditions: [
    unlessCardChangesBoard({
      id: 'piece-built',
      description: 'The target has one more block, or a dome on the same blocks.',
      holds: ({
        position,
        move: { verb, to },
        after: {
          position: { board },
        },
      }) =>
        board.hasDome(to) === (verb === 'dome') &&
        board.heightOf(to) === position.board.heightOf(to) + Number(verb === 'build'),
    }),
    unlessCardChangesBoard({
      id: 'nothing-else-changes',
      description: 'No other space has changed, and every worker stands where it stood.',
      holds: (played) => rebuilt(played).every((space) => space === played.move.to) && workersGo(played),
    }),
    {
      id: 'building-never-wins',
      description: 'A build does not win by itself.',
      holds: (played) => !wonOutright(played),
    },
    unlessCardReshapesTurn({ id: 'turn-ends', description: 'The turn is over.', holds: (played) => !goesOn(played) }),
  ],
};

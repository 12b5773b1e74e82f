import { beyond, god, NOWHERE, wonOutright, workersGo } from '../card-kit';

export const bia = god({
  id: 'bia',
  version: 1,
  summary: 'Places her workers first. After her step, an enemy on the next space in that line leaves the game.',
  players: [3, 4],
  anyBoard: true,
  power: {
    placesFirst: true,
    afterMoving: ({ board, seat, step: taken }) => {
      const enemy = taken && board.enemyAt(beyond(taken.from, taken.to), seat);
      return enemy ? [{ type: 'WorkerRemoved', owner: enemy.owner, space: enemy.at }] : [];
    },
  },
  contract: {
    every: {
      Place: {
        ensuresInstead: {
          'starter-places-first': {
            id: 'holder-places-first',
            description: 'The first worker on the board is hers.',
            holds: ({ position, turn }, { seat }) => position.board.workers.length > 0 || turn === seat,
          },
        },
      },
    },
    own: {
      Step: {
        ensuresInstead: {
          'others-stay': {
            id: 'enemy-ahead-removed',
            description:
              'Unless the step won, an enemy on the next space in its line is gone, and nobody else has moved.',
            applies: (played) =>
              !wonOutright(played) &&
              played.position.board.enemyAt(beyond(played.move.from, played.move.to), played.turn) !== undefined,
            holds: ({ move: { from, to }, ...played }) => workersGo(played, [from, to], [beyond(from, to), NOWHERE]),
          },
        },
      },
    },
  },
});

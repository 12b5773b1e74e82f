import { because, build, god, nameOf, SIMPLE, step, stepsOntoEnemies, widened, workersGo } from '../card-kit';

const swaps = stepsOntoEnemies((from) => from);

export const apollo = god({
  id: 'apollo',
  version: 1,
  summary: 'May step onto an enemy, who is forced to the space that he left.',
  players: [3, 4],
  anyBoard: true,
  tags: [SIMPLE],
  power: { plan: [widened(step, swaps), build] },
  contract: {
    own: {
      Step: {
        requiresInstead: {
          'space-not-free': {
            id: 'neither-free-nor-enemy',
            description: 'The target is free, or holds an enemy.',
            holds: ({ position: { board }, move, turn }) =>
              board.isFree(move.to) || board.enemyAt(move.to, turn) !== undefined,
            explain: because(({ move }) => `${nameOf(move.to)} has a dome or a worker of your own.`),
          },
        },
        ensuresInstead: {
          'others-stay': {
            id: 'enemy-swapped',
            description: "An enemy on the target stands on the worker's old space, and nobody else has moved.",
            holds: ({ move: { from, to }, ...played }) => workersGo(played, [from, to], [to, from]),
          },
        },
      },
    },
  },
});

import {
  because,
  build,
  god,
  nameOf,
  ownSpaces,
  step,
  stepTo,
  widened,
  withinClimb,
  workersGo,
  type Action,
  type Turn,
} from '../card-kit';

const swaps = (turn: Turn): Action[] =>
  ownSpaces(turn).flatMap((from) =>
    withinClimb(turn, from).flatMap((to) => {
      const enemy = turn.board.enemyAt(to, turn.seat);
      return enemy ? [stepTo(turn, from, to, { type: 'WorkerForced', owner: enemy.owner, from: to, to: from })] : [];
    }),
  );

export const apollo = god({
  id: 'apollo',
  version: 1,
  summary: 'May step onto an enemy, who is forced to the space that he left.',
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
            holds: (played) =>
              workersGo(played, [played.move.from, played.move.to], [played.move.to, played.move.from]),
          },
        },
      },
    },
  },
});

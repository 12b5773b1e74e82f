import { because, beyond, build, god, nameOf, SIMPLE, step, stepsOntoEnemies, widened, workersGo } from '../card-kit';
import type { Before } from '../card-kit';

const ontoEnemy = ({ position, move, turn }: Before): boolean => position.board.enemyAt(move.to, turn) !== undefined;

export const minotaur = god({
  id: 'minotaur',
  version: 1,
  summary: 'May step onto an enemy if the next space in that line is free. The enemy is forced there, at any height.',
  players: [3, 4],
  anyBoard: true,
  tags: [SIMPLE],
  power: { plan: [widened(step, stepsOntoEnemies(beyond)), build] },
  contract: {
    own: {
      Step: {
        requiresInstead: {
          'space-not-free': {
            id: 'no-room-to-push',
            description: 'An enemy on the target has a free space behind it.',
            applies: ontoEnemy,
            holds: ({ position, move }) => position.board.isFree(beyond(move.from, move.to)),
            explain: because(({ move }) => `There is no free space behind ${nameOf(move.to)}.`),
          },
        },
        ensuresInstead: {
          'others-stay': {
            id: 'enemy-pushed',
            description: 'The enemy stands one space further along the line, and nobody else has moved.',
            applies: ontoEnemy,
            holds: ({ move: { from, to }, ...played }) => workersGo(played, [from, to], [to, beyond(from, to)]),
          },
        },
      },
    },
  },
});

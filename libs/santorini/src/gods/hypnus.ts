import { because, god, nameOf, type Space, type Turn } from '../card-kit';

function isHighest({ board, start }: Turn, space: Space): boolean {
  const worker = board.workerAt(space);
  const began = worker && start.find(worker);
  return (
    began !== undefined &&
    start
      .workersOf(began.owner)
      .every((other) => other === began || start.heightOf(other.at) < start.heightOf(began.at))
  );
}

export const hypnus = god({
  id: 'hypnus',
  version: 1,
  summary:
    'An enemy worker that starts its turn higher than all its fellows cannot move. That goes for a lone worker too.',
  players: [3, 4],
  anyBoard: true,
  power: { forbids: (effect, turn) => effect.type === 'WorkerMoved' && isHighest(turn, effect.from) },
  contract: {
    opposing: {
      Step: {
        requires: [
          {
            id: 'worker-asleep',
            description: 'The worker started the turn no higher than one of its fellows.',
            holds: ({ position, move }) => !isHighest(position.soFar, move.from),
            explain: because(({ move }) => `Hypnus keeps your highest worker, on ${nameOf(move.from)}, from moving.`),
          },
        ],
      },
    },
  },
});

import {
  areNeighbours,
  because,
  Board,
  canFinishAfter,
  god,
  legalWithoutCard,
  moverOf,
  NOWHERE,
  type Space,
} from '../card-kit';

const besideHers = (board: Board, seat: string, space: Space): boolean =>
  board.workersOf(seat).some(({ at }) => areNeighbours(at, space));

export const aphrodite = god({
  id: 'aphrodite',
  version: 1,
  summary: 'An enemy that starts its turn beside one of hers, and moves, must end its moving beside one of hers.',
  players: [4],
  anyBoard: true,
  power: {
    mayStop: (turn, { seat }) =>
      turn.board.workersOf(turn.seat).every((worker) => {
        const began = turn.start.find(worker)?.at ?? NOWHERE;
        const moved = worker.at !== began || worker.at === moverOf(turn);
        return !moved || !besideHers(turn.start, seat, began) || besideHers(turn.board, seat, worker.at);
      }),
  },
  contract: {
    opposing: {
      Play: {
        requiresInstead: {
          'dead-end': {
            id: 'must-stay-beside',
            description: 'A worker that started beside one of hers can still end its moving beside one.',
            applies: legalWithoutCard,
            holds: canFinishAfter,
            explain: because(() => "That worker started beside one of Aphrodite's, and must end beside one."),
          },
        },
      },
    },
  },
});

import { areNeighbours, because, besideAny, god, nameOf } from '../card-kit';

export const limus = god({
  id: 'limus',
  version: 1,
  summary: 'Enemies cannot build beside her workers, except domes.',
  players: [3, 4],
  anyBoard: true,
  power: {
    forbids: (effect, { board }, { seat }) =>
      effect.type === 'BlockBuilt' && board.workersOf(seat).some(({ at }) => areNeighbours(at, effect.space)),
  },
  contract: {
    opposing: {
      Build: {
        requires: [
          {
            id: 'block-beside-holder',
            description: 'A block does not go beside one of her workers.',
            holds: (attempt, { seat }) =>
              attempt.move.verb === 'dome' ||
              !besideAny(
                attempt,
                attempt.position.board.workersOf(seat).map(({ at }) => at),
              ),
            explain: because(({ move }) => `${nameOf(move.to)} is beside Limus, so only a dome can go there.`),
          },
        ],
      },
    },
  },
});

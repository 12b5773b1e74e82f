import {
  areNeighbours,
  because,
  build,
  freeAround,
  god,
  goesOn,
  idlerOf,
  nameOf,
  rebuilt,
  step,
  workersGo,
  type Phase,
} from '../card-kit';

const removal: Phase = {
  name: 'remove',
  kind: 'power',
  need: 'optional',
  actions: (turn) =>
    freeAround(turn, idlerOf(turn))
      .filter((space) => turn.board.heightOf(space) > 0)
      .map((space) => ({ move: `remove ${nameOf(space)}`, effects: [{ type: 'BlockRemoved', space }] })),
};

export const ares = god({
  id: 'ares',
  version: 1,
  summary: 'At the end of his turn, may take the top block off a free space beside the worker that did not move.',
  players: [3, 4],
  anyBoard: true,
  power: { plan: [step, build, removal] },
  contract: {
    own: {
      Build: {
        ensuresInstead: {
          'turn-ends': {
            id: 'removal-may-follow',
            description: 'The turn is over, or he may remove a block.',
            holds: (played) => !goesOn(played) || played.after.position.stage.kind === 'power',
          },
        },
      },
      Power: {
        requires: [
          {
            id: 'no-block-to-remove',
            description: 'The space is free, has a block, and is beside the worker that did not move.',
            holds: ({ position: { board, soFar }, move: { to } }) =>
              board.isFree(to) && board.heightOf(to) > 0 && areNeighbours(idlerOf(soFar), to),
            explain: because(() => 'Take a block from a free space beside the worker that did not move.'),
          },
        ],
        ensures: [
          {
            id: 'block-removed',
            description: 'That space is one block lower, nothing else has changed, and the turn is over.',
            holds: (played) => {
              const { position, move, after } = played;
              const lowered = after.position.board.heightOf(move.to) === position.board.heightOf(move.to) - 1;
              return lowered && rebuilt(played).length === 1 && workersGo(played) && !goesOn(played);
            },
          },
        ],
      },
    },
  },
});

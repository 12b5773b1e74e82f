import {
  areNeighbours,
  god,
  NOWHERE,
  ownSpaces,
  rebuilt,
  wonOutright,
  workersGo,
  type Turn,
  type Worker,
} from '../card-kit';

const victimsOf = (turn: Turn): Worker[] =>
  turn.board.workers.filter(
    ({ at }) =>
      turn.board.enemyAt(at, turn.seat) &&
      ownSpaces(turn).some((hers) => areNeighbours(hers, at) && turn.board.heightOf(hers) > turn.board.heightOf(at)),
  );

export const medusa = god({
  id: 'medusa',
  version: 1,
  summary:
    'At the end of her turn, each lower enemy beside one of her workers leaves the game, and a block is built in its place.',
  players: [3, 4],
  anyBoard: true,
  power: {
    afterTurn: (turn) =>
      victimsOf(turn).flatMap(({ owner, at: space }) => [
        { type: 'WorkerRemoved', owner, space },
        { type: 'BlockBuilt', space },
      ]),
  },
  contract: {
    own: {
      Build: {
        ensuresInstead: {
          'nothing-else-changes': {
            id: 'lower-enemies-become-blocks',
            description:
              'Unless the build ended the game, each lower enemy beside her has become a block, and nothing else has changed.',
            applies: (played) => !wonOutright(played),
            holds: (played) => {
              const { soFar, board } = played.position;
              const spaces = victimsOf(soFar).map(({ at }) => at);
              return (
                workersGo(played, ...spaces.map((space) => [space, NOWHERE] as const)) &&
                spaces.every((space) => played.after.position.board.heightOf(space) === board.heightOf(space) + 1) &&
                rebuilt(played).length === spaces.length + 1
              );
            },
          },
        },
      },
    },
  },
});

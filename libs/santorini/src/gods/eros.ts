import {
  areNeighbours,
  because,
  Board,
  columnOf,
  god,
  idlerOf,
  neighboursOf,
  onRim,
  ownSpaces,
  rowOf,
  winsUnlessVetoed,
  type Space,
} from '../card-kit';

function onOppositeEdge(space: Space, [first]: readonly Space[]): boolean {
  if (first === undefined) return onRim(space);
  return [rowOf, columnOf].some((axis) => {
    const [low = space, high = space] = [space, first].sort((a, b) => axis(a) - axis(b));
    return axis(low) === 0 && neighboursOf(high).every((next) => axis(next) <= axis(high));
  });
}

/** Among three players, any one level will do. */
const meet = (board: Board, a: Space, b: Space): boolean =>
  areNeighbours(a, b) && board.heightOf(a) === board.heightOf(b) && (board.players === 3 || board.heightOf(a) === 1);

export const eros = god({
  id: 'eros',
  version: 1,
  summary:
    'Starts on opposite edges. Also wins by stepping beside his other worker, with both on level 1, or in a game of three on any one level.',
  players: [3, 4],
  anyBoard: true,
  tags: ['starts-apart'],
  power: { mayPlace: onOppositeEdge, winsByStep: ({ to }, after) => meet(after.board, to, idlerOf(after)) },
  winText:
    'Eros wins by stepping beside his other worker, with both on level 1, or in a game of three on any one level.',
  contract: {
    every: {
      Place: {
        requires: [
          {
            id: 'not-opposite-edges',
            description: 'His workers go on opposite edges of the board, even if a partner places them.',
            applies: ({ position, turn }, { seat }) => position.board.teamOf(turn).includes(seat),
            holds: ({ position, move }) => onOppositeEdge(move.to, ownSpaces(position.soFar)),
            explain: because(() => 'Eros starts with his workers on opposite edges.'),
          },
        ],
      },
    },
    own: {
      Step: {
        ensuresInstead: {
          'only-climbing-wins': {
            id: 'meeting-wins',
            description:
              'A step that leaves his workers side by side on level 1, or among three on one level, has won, unless another card vetoes it.',
            applies: ({ position: { board, soFar }, move }) =>
              ownSpaces(soFar).some((at) => at !== move.from && meet(board, move.to, at)),
            holds: winsUnlessVetoed,
          },
        },
      },
    },
  },
});

import {
  areNeighbours,
  because,
  Board,
  columnOf,
  god,
  idlerOf,
  onRim,
  ownSpaces,
  rowOf,
  SIDE,
  winsUnlessVetoed,
  type Space,
} from '../card-kit';

function onOppositeEdge(space: Space, [first]: readonly Space[]): boolean {
  return first === undefined
    ? onRim(space)
    : [rowOf, columnOf].some((axis) => Math.abs(axis(space) - axis(first)) === SIDE - 1);
}

const meet = (board: Board, a: Space, b: Space): boolean =>
  areNeighbours(a, b) && board.heightOf(a) === 1 && board.heightOf(b) === 1;

export const eros = god({
  id: 'eros',
  version: 1,
  summary: 'Starts on opposite edges. Also wins by stepping beside his other worker, with both on level 1.',
  power: { mayPlace: onOppositeEdge, winsByStep: ({ to }, after) => meet(after.board, to, idlerOf(after)) },
  winText: 'Eros wins by stepping beside his other worker, with both on level 1.',
  contract: {
    own: {
      Place: {
        requires: [
          {
            id: 'not-opposite-edges',
            description: 'His workers go on opposite edges of the board.',
            holds: ({ position, move }) => onOppositeEdge(move.to, ownSpaces(position.soFar)),
            explain: because(() => 'Eros starts with his workers on opposite edges.'),
          },
        ],
      },
      Step: {
        ensuresInstead: {
          'only-climbing-wins': {
            id: 'meeting-wins',
            description:
              'A step that leaves his workers side by side on level 1 has won, unless another card vetoes it.',
            applies: ({ position: { board, soFar }, move }) =>
              ownSpaces(soFar).some((at) => at !== move.from && meet(board, move.to, at)),
            holds: winsUnlessVetoed,
          },
        },
      },
    },
  },
});

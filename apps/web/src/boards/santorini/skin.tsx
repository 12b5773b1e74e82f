import type { BoardCell, BoardCells } from '@outflank/picture';
import type { BoardState } from '../board-props';
import { colourOf } from '../seat-colours';
import type { Skin } from '../skin';
import { LazySantoriniBoard } from './lazy-board';
import { positionOf, santoriniGeometry, type Position } from './position';
import { skippedIn } from './skipping';
import { nameOfCard } from './wording';

const SAMPLE_HEIGHTS = ['00010', '02000', '00320', '01000', '00001'];
const SAMPLE_WORKERS = [
  ['b2', 'd4'],
  ['a4', 'd2'],
  ['c1', 'c4'],
];

function cellsOf(position: Position): BoardCells {
  const { heights, domes, workers } = position;
  const { layout, squares } = santoriniGeometry(position);
  const cells = squares.map(({ name, row, column }) => {
    const seat = Object.keys(workers).find((each) => workers[each]?.includes(name));
    const piece = seat ? { seat } : domes.includes(name) && { seat: null, kind: 'dome' };
    const level = Number(heights[row]?.[column]);
    return { name, row, column, ...(piece && { piece }), ...(level > 0 && { level }) };
  });
  return { ...layout, cells };
}

const draw = ({ piece, level = 0 }: BoardCell) => (
  <g strokeWidth={0.35} strokeLinejoin="round">
    {[8.4, 6.4, 4.4].slice(0, level).map((side) => (
      <rect key={side} x={-side / 2} y={-side / 2} width={side} height={side} rx={1} fill="#f1ede1" stroke="#868170" />
    ))}
    {piece?.seat === null && <path d="M-2.8 1.6a2.8 3.4 0 0 1 5.6 0z" fill="#1c55b0" stroke="#fff" />}
    {piece?.seat && <path d="M-2.8 3.6L-1-.7a2 2 0 1 1 2 0L2.8 3.6z" fill={colourOf(piece.seat)} stroke="#1b1e21" />}
  </g>
);

/** A game under way, on the start's own board and with its own seats. */
function sampleFor(start: BoardState): BoardState {
  const { heights, workers } = positionOf(start);
  if (Object.values(workers).flat().length > 0) return start;
  const sample = {
    heights: heights.map(({ length }, row) =>
      (SAMPLE_HEIGHTS[row + SAMPLE_HEIGHTS.length - heights.length] ?? '').padEnd(length, '0').slice(0, length),
    ),
    domes: ['c3'],
    workers: Object.fromEntries(Object.keys(workers).map((seat, index) => [seat, SAMPLE_WORKERS[index] ?? []])),
  };
  return { ...start, position: { ...start.position, ...sample } as BoardState['position'] };
}

const isDrafting = (state: BoardState): boolean => positionOf(state).stage.kind === 'draft';

export const santoriniSkin: Skin = {
  Board: LazySantoriniBoard,
  hasPrompt: true,
  look: { ground: 'var(--grass)', line: 'var(--path)', mark: 'var(--amber)', draw },
  cellsOf: ({ position }) => cellsOf(position as Position),
  cellWord: 'space',
  sampleFor,
  featured: ['santorini', 'santorini-gods'],
  idea: 'Move one of your two workers, then build beside it. A worker climbs one level at a time, and the first to step up to the third wins. Each god bends a rule for its side.',
  basics: [
    'Each player places two workers on the board, Blue first.',
    'On your turn, move one worker to one of the eight spaces around it that has no worker and no dome. It may step up one level, or down any number.',
    'Then build on a free space beside that worker: a block, or a dome on top of three blocks.',
    'You win by stepping up onto the third level. You lose if you cannot both move and build.',
  ],
  describeStart(start) {
    if (isDrafting(start)) return 'The game begins with the draft of the cards.';
    return positionOf(start).stage.kind === 'place' ? 'The players begin by placing their workers.' : undefined;
  },
  // A draft is drawn in place of the squares, and such a page lists its cards already.
  still: (state) =>
    isDrafting(state)
      ? { ...state, position: { ...state.position, stage: { kind: 'place' } } as BoardState['position'] }
      : state,
  turnHasStages: true,
  skippedIn,
  showsMove: () => true,
  cards: {
    nameOf: (id) => nameOfCard(id, undefined),
    heldBy(state, seat) {
      const { powers, cardTexts } = positionOf(state);
      const key = powers[seat]?.card;
      return key === undefined ? undefined : { key, name: nameOfCard(key, cardTexts) };
    },
    isDrafting,
  },
};

import { keysIn, type Objection } from '@outflank/rules';
import { HOLE, isDisc } from './board/cell';
import type { SquareCell } from './board/layouts';
import { Position } from './board/position';
import { isInside, isStored, type Size, type Square } from './board/square';
import { describeSize } from './pluralize';
import { SIZE_SLOTS, type Slots, type Turn } from './slots';

type Layer = readonly [slot: 'layout' | 'layoutChanges' | 'holes' | 'extraDiscs', squareCells: readonly SquareCell[]];

const isOutside = (size: Size, square: Square): boolean => isStored(size, square) && !isInside(size, square);

const layersOf = ({ size, layout, layoutChanges, holes, extraDiscs }: Slots): Layer[] => [
  [
    'layout',
    layout(size)
      .filter(([square, cell]) => cell !== HOLE || !isOutside(size, square))
      .filter(([square]) => !layoutChanges.some(([changed]) => changed === square)),
  ],
  ['layoutChanges', layoutChanges.filter(([, cell]) => isDisc(cell))],
  ...holes.map((squares): Layer => ['holes', squares.map((square) => [square, HOLE])]),
  ...extraDiscs.map((discs): Layer => ['extraDiscs', discs(size)]),
];

/** The board with its layout, holes and extra discs, before anything is drawn, as the first seat sees it. */
export function laidOut(slots: Slots): Turn {
  const squareCells = layersOf(slots).flatMap(([, layer]) => layer.filter(([square]) => isInside(slots.size, square)));
  const { seats } = slots;
  return {
    board: Position.empty(slots.size).setAll(squareCells),
    placed: 0,
    seat: seats[0] ?? 'black',
    seats,
    memory: {},
    slots,
  };
}

function listed(squares: readonly Square[]): string {
  const names = squares.slice(0, 8).map(({ name }) => name);
  return `${names.join(', ')}${squares.length > names.length ? ' and more' : ''}`;
}

/** Names the squares that are off a board of this size. Null if there are none. */
export function offBoardMessage(squares: readonly Square[], size: Size): string | null {
  const off = squares.filter((square) => !isInside(size, square));
  return off.length === 0 ? null : `A board of ${describeSize(size)} has no ${listed(off)}.`;
}

/** Names the places outside a hexagon on which a written board has no hole. Null if there are none. */
export function outsideMessage(written: Position, size: Size): string | null {
  const open = written.squares.filter((square) => isOutside(size, square) && written.get(square) !== HOLE);
  return open.length === 0 ? null : `Write \`${HOLE}\` for the places outside the hexagon: ${listed(open)}.`;
}

const squaresIn = (squareCells: readonly SquareCell[]): Square[] => squareCells.map(([square]) => square);

/** Nothing in the set-up may be off the board, or cover something else. */
export function checkSetUp(slots: Slots): Objection<Slots>[] {
  const layers = layersOf(slots);
  const filledBy = (slot: Layer[0]): (keyof Slots)[] =>
    slot === 'layout' && keysIn(slots, slot).length === 0 ? ['usualLayout', 'teams', 'hexagon'] : [slot];
  return layers.flatMap(([slot, squareCells], index): Objection<Slots>[] => {
    const offBoard = offBoardMessage(squaresIn(squareCells), slots.size);
    if (offBoard !== null) return [{ message: offBoard, against: [...filledBy(slot), ...SIZE_SLOTS] }];
    return layers.slice(0, index).flatMap(([under, earlier]) => {
      const cells = new Map(earlier);
      const covered = squareCells.filter(
        ([square, cell]) => cells.has(square) && (isDisc(cell) || cells.get(square) !== HOLE),
      );
      const [first] = covered;
      if (!first) return [];
      const what =
        first[1] === HOLE || cells.get(first[0]) === HOLE
          ? 'A hole would lie under a starting disc'
          : 'Two starting discs would stand';
      return [{ message: `${what} on ${listed(squaresIn(covered))}.`, against: [...filledBy(under), slot] }];
    });
  });
}

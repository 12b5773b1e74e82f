import type { Objection } from '@outflank/rules';
import { HOLE, isDisc } from './board/cell';
import { Position, type Placing } from './board/position';
import { isInside } from './board/square';
import type { Slots, Turn } from './slots';

type Layer = readonly [slot: 'layout' | 'holes' | 'extraDiscs', placings: readonly Placing[]];

const layersOf = ({ size, layout, holes, extraDiscs }: Slots): Layer[] => [
  ['layout', layout(size)],
  ...holes.map((squares): Layer => ['holes', squares.map((square) => [square, HOLE])]),
  ...extraDiscs.map((discs): Layer => ['extraDiscs', discs(size)]),
];

/** The board with its layout, holes and extra discs, before anything is drawn, as the first seat sees it. */
export function laidOut(slots: Slots): Turn {
  const placings = layersOf(slots).flatMap(([, layer]) => layer.filter(([square]) => isInside(slots.size, square)));
  const { seats } = slots;
  return {
    board: Position.empty(slots.size).setAll(placings),
    placed: 0,
    seat: seats[0] ?? 'black',
    seats,
    memory: {},
    slots,
  };
}

/** Nothing in the set-up may be off the board, or cover something else. */
export function checkSetUp(slots: Slots): Objection<Slots>[] {
  const { rows, columns } = slots.size;
  const layers = layersOf(slots);
  return layers.flatMap(([slot, placings], index): Objection<Slots>[] => {
    const off = placings.filter(([square]) => !isInside(slots.size, square));
    if (off.length > 0) {
      return [
        { message: `A board of ${rows} rows and ${columns} columns has no ${names(off)}.`, against: [slot, 'size'] },
      ];
    }
    return layers.slice(0, index).flatMap(([under, earlier]) => {
      const cells = new Map(earlier);
      const covered = placings.filter(
        ([square, cell]) => cells.has(square) && (isDisc(cell) || cells.get(square) !== HOLE),
      );
      const [first] = covered;
      if (!first) return [];
      const what =
        first[1] === HOLE || cells.get(first[0]) === HOLE
          ? 'A hole would lie under a starting disc'
          : 'Two starting discs would stand';
      return [{ message: `${what} on ${names(covered)}.`, against: [under, slot] }];
    });
  });
}

const names = (placings: readonly Placing[]): string =>
  placings
    .slice(0, 8)
    .map(([{ name }]) => name)
    .join(', ') + (placings.length > 8 ? ' and more' : '');

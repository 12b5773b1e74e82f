import { Grid, hexagonOf, isOnBoard, type Layout } from '@outflank/coordinates';
import { byName, contentOf, type BoardCells } from '@outflank/picture';

/** A board does not say that it is one large hexagon, which has more symmetries than the rhombus round it. */
function layoutOf(board: BoardCells): Layout {
  const hexagon = hexagonOf((board.rows + 1) / 2);
  const mayBe = board.tiles === 'hexagons' && board.rows === board.columns && board.rows % 2 === 1;
  return mayBe && board.cells.every((cell) => isOnBoard(hexagon, cell)) ? { ...hexagon, rowOne: board.rowOne } : board;
}

/** How `other` lies against `board`, in words. Undefined if it lies the same way. */
export function describeOrientation(board: BoardCells, other: BoardCells): string | undefined {
  const grid = Grid.of(layoutOf(board));
  const [own, others] = [byName(board), byName(other)];
  const fits = (imageOf: (cell: string) => string): boolean =>
    grid.cells.every((cell) => contentOf(own.get(cell)) === contentOf(others.get(imageOf(cell))));
  return fits((cell) => cell) ? undefined : grid.symmetries.find(({ imageOf }) => fits(imageOf))?.name;
}

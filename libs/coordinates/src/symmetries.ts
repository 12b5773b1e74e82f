import type { RowAndColumn } from './coordinates';
import type { Layout } from './layout';

/** Takes a place, counted from the centre of the board, to its image. */
type Mapping = (row: number, column: number) => readonly [row: number, column: number];

const HALF_TURN: Mapping = (row, column) => [-row, -column];

const MAPPINGS: Record<Layout['tiles'], Record<string, Mapping>> = {
  squares: {
    'mirrored left to right': (row, column) => [row, -column],
    'mirrored top to bottom': (row, column) => [-row, column],
    'rotated by a half turn': HALF_TURN,
    'mirrored in the diagonal from the top left': (row, column) => [column, row],
    'mirrored in the diagonal from the top right': (row, column) => [-column, -row],
    'rotated clockwise': (row, column) => [column, -row],
    'rotated anticlockwise': (row, column) => [-column, row],
  },
  hexagons: {
    'mirrored left to right': (row, column) => [row, -row - column],
    'mirrored top to bottom': (row, column) => [-row, row + column],
    'rotated by a half turn': HALF_TURN,
    'mirrored in the line that falls gently to the right': (row, column) => [column, row],
    'mirrored in the line that falls steeply to the right': (row, column) => [row + column, -column],
    'mirrored in the line that rises gently to the right': (row, column) => [-row - column, column],
    'mirrored in the line that rises steeply to the right': (row, column) => [-column, -row],
    'rotated clockwise by a sixth': (row, column) => [row + column, -row],
    'rotated clockwise by a third': (row, column) => [column, -row - column],
    'rotated anticlockwise by a sixth': (row, column) => [-column, row + column],
    'rotated anticlockwise by a third': (row, column) => [-row - column, row],
  },
};

/** Every rotation and mirroring of the tiles about the board's centre. Some take a place off the board. */
export function mappingsOf({ tiles, rows, columns }: Layout): [name: string, (place: RowAndColumn) => RowAndColumn][] {
  const [middleRow, middleColumn] = [(rows - 1) / 2, (columns - 1) / 2];
  return Object.entries(MAPPINGS[tiles]).map(([name, mapping]) => [
    name,
    ({ row, column }) => {
      const [down, right] = mapping(row - middleRow, column - middleColumn);
      return { row: down + middleRow, column: right + middleColumn };
    },
  ]);
}

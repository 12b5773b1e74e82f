import { hexagonOf, type Layout } from '@outflank/coordinates';
import { geometryOf, type BoardCells, type Geometry } from '@outflank/picture';

/** Each seat's letter on a board. */
export const DISCS: Readonly<Record<string, string>> = { black: 'X', white: 'O', red: 'R', green: 'G' };
export const [EMPTY, HOLE] = ['.', '_'];
export const SEATS = Object.keys(DISCS);

export interface ReversiPosition {
  readonly board: readonly string[];
  readonly tiles?: Layout['tiles'] | undefined;
}

export const seatWith = (letter: string | undefined): string | undefined =>
  SEATS.find((seat) => DISCS[seat] === letter);

export const reversiGeometry = ({ board, tiles }: ReversiPosition): Geometry =>
  geometryOf(
    tiles === 'hexagons'
      ? hexagonOf((board.length + 1) / 2)
      : { tiles: 'squares', rows: board.length, columns: board[0]?.length ?? 0, rowOne: 'top' },
  );

export function cellsOf(position: ReversiPosition): BoardCells {
  const { layout, squares } = reversiGeometry(position);
  const cells = squares.flatMap(({ name, row, column }) => {
    const letter = position.board[row]?.[column];
    const seat = seatWith(letter);
    return letter === HOLE ? [] : { name, row, column, ...(seat && { piece: { seat } }) };
  });
  return { ...layout, cells };
}

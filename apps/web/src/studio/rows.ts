/** A board as a position writes it: a text for each row, with a character for each cell. */
export type Rows = readonly string[];

interface Extent {
  readonly rows: number;
  readonly columns: number;
}

export const rowsOf = ({ rows, columns }: Extent, cellAt: (row: number, column: number) => string): string[] =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => cellAt(row, column)).join(''),
  );

export const sizeOf = (board: Rows): Extent => ({ rows: board.length, columns: board[0]?.length ?? 0 });

export const withCell = (board: Rows, at: { row: number; column: number }, cell: string): Rows =>
  board.map((cells, row) => (row === at.row ? cells.slice(0, at.column) + cell + cells.slice(at.column + 1) : cells));

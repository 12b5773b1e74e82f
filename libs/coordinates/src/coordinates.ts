/** A square's row and column, counted from 0 at the top left. */
export interface RowAndColumn {
  readonly row: number;
  readonly column: number;
}

const LETTER_A = 'a'.charCodeAt(0);

export const columnLetter = (column: number): string => String.fromCharCode(LETTER_A + column);

/** How a board names its squares: a letter for the column, and a number for the row. */
export class Coordinates {
  /** Row 1 is at the top, as in Reversi. */
  static readonly fromTop = new Coordinates(null);

  /** Row 1 is at the bottom, as in Santorini. */
  static fromBottom(rows: number): Coordinates {
    return new Coordinates(rows);
  }

  private constructor(private readonly topRowNumber: number | null) {}

  rowNumber(row: number): number {
    return this.topRowNumber === null ? row + 1 : this.topRowNumber - row;
  }

  nameOf(row: number, column: number): string {
    return `${columnLetter(column)}${this.rowNumber(row)}`;
  }

  /** Reads `f5`, `F5` or `5f`, and gives null for other text. The square may lie off the board. */
  parse(text: string): RowAndColumn | null {
    const name = text.trim().replace(/^(\d+)(\D)$/, '$2$1');
    if (!/^[a-z]\d{1,3}$/i.test(name)) return null;
    const number = Number(name.slice(1));
    const row = this.topRowNumber === null ? number - 1 : this.topRowNumber - number;
    return { row, column: name.toLowerCase().charCodeAt(0) - LETTER_A };
  }
}

import { columnLetter, coordinatesOf } from '@outflank/coordinates';
import type { DrawnSquare, Geometry } from '@outflank/picture';

/** What the keys before this one have left. */
export interface KeyMemory {
  /** The start of a name, such as `c1` on the way to `c12`. */
  readonly typed?: string;
  /** Where a run of up and down keys began, so that it keeps to a straight line among hexagons. */
  readonly lane?: number;
}

export interface KeyOutcome extends KeyMemory {
  readonly to: DrawnSquare;
}

const nearest = (squares: readonly DrawnSquare[], distance: (square: DrawnSquare) => number): DrawnSquare | undefined =>
  squares.toSorted((first, second) => distance(first) - distance(second))[0];

/** The cell that a key leads to. Undefined for a key that is not the board's. */
export function afterKey(
  { squares, layout }: Geometry,
  from: DrawnSquare,
  key: string,
  { typed = '', lane = from.x }: KeyMemory,
): KeyOutcome | undefined {
  const inRow = squares.filter(({ row }) => row === from.row);
  const index = inRow.findIndex(({ name }) => name === from.name);
  const along = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: inRow.length - 1 }[key];
  if (along !== undefined) return { to: inRow[along] ?? from };

  if (key === 'ArrowUp' || key === 'ArrowDown') {
    const beyond = squares.filter(({ row }) => (key === 'ArrowUp' ? row < from.row : row > from.row));
    const to = nearest(beyond, ({ row, x }) => Math.abs(row - from.row) * 100 + Math.abs(x - lane));
    return { to: to ?? from, lane };
  }

  if (/^[a-z]$/i.test(key)) {
    const letter = key.toLowerCase();
    const inColumn = squares.filter(({ column }) => columnLetter(column) === letter);
    return { to: nearest(inColumn, ({ row }) => Math.abs(row - from.row)) ?? from, typed: letter };
  }

  if (!/^\d$/.test(key)) return undefined;
  const begins = (start: string): boolean => squares.some(({ name }) => name.startsWith(start));
  const wanted = typed && begins(typed + key) ? typed + key : columnLetter(from.column) + key;
  const inWantedRow = squares.filter(({ row }) => `${coordinatesOf(layout).rowNumber(row)}` === wanted.slice(1));
  const to = squares.find(({ name }) => name === wanted);
  // A hexagon's `a1` is off the board, but may be the start of `a12`.
  return {
    to: to ?? (begins(wanted) ? from : (nearest(inWantedRow, ({ x }) => Math.abs(x - from.x)) ?? from)),
    typed: wanted,
  };
}

import { DISCS, EMPTY, type Cell, type Disc } from './cell';
import { centreOf, squareAt, type Size, type Square } from './square';

/** Something to put on a square. */
export type SquareCell = readonly [Square, Cell];

/** A layout of the four middle squares, in reading order. */
export const inCentre =
  (...discs: readonly [Disc, Disc, Disc, Disc]) =>
  (size: Size): SquareCell[] =>
    centreOf(size).map((square, index) => [square, discs[index] ?? EMPTY]);

/** The discs of a small board's rows, in the middle of a larger one, or else just above or left of it. */
export function inMiddle(size: Size, rows: readonly string[]): SquareCell[] {
  const [top, left] = [(size.rows - rows.length) >> 1, (size.columns - (rows[0]?.length ?? 0)) >> 1];
  return rows
    .flatMap((cells, row) =>
      Array.from(cells, (cell, column): SquareCell => [squareAt(top + row, left + column), cell as Cell]),
    )
    .filter(([, cell]) => cell !== EMPTY);
}

const onSquares = inCentre(DISCS.white, DISCS.black, DISCS.black, DISCS.white);

/** The usual layout: two discs each in the centre, with White's at the top left. A hexagon has six round its centre. */
export const crosswise = (size: Size): SquareCell[] =>
  size.tiles ? inMiddle(size, ['.XO', 'O.X', 'XO.']) : onSquares(size);

/** A seat with no disc never moves again, so each starts with several that no one line holds. */
const STARTS = {
  squares: { three: ['XOR', 'RXO', 'ORX'], four: ['OXGR', 'RORO', 'GXGX', 'XORG'] },
  hexagons: {
    three: ['..ROX', '.OXXX', 'OO.RO', 'RORX.', 'XRR..'],
    four: ['..GRO', '.RGGR', '.R.X.', 'XOOX.', 'GXO..'],
  },
};

/** The middle of the board at the start, for three or four seats. */
export const middleFor = ({ tiles }: Size, players: number): string[] =>
  STARTS[tiles ?? 'squares'][players === 3 ? 'three' : 'four'];

/** The start for three or four seats, as the `layout` slot takes it. */
export const layoutFor =
  (players: number) =>
  (size: Size): SquareCell[] =>
    inMiddle(size, middleFor(size, players));

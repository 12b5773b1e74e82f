import { Coordinates, hexagonOf, isOnBoard, type Layout } from '@outflank/coordinates';

export const SIDES = { least: 4, usual: 8, most: 26 };
export const HEXAGON_SIDES = { least: 3, usual: 5, most: 13 };

/** With `side`, it is a hexagon. */
export type Size = Pick<Layout, 'rows' | 'columns' | 'side'>;

export const layoutOf = ({ rows, columns, side }: Size): Layout =>
  side === undefined ? { tiles: 'squares', rows, columns, rowOne: 'top' } : hexagonOf(side);

export const nameOf = (row: number, column: number): string => Coordinates.fromTop.nameOf(row, column);

export function isOn(size: Size, square: string): boolean {
  const place = Coordinates.fromTop.parse(square);
  return place !== null && isOnBoard(layoutOf(size), place);
}

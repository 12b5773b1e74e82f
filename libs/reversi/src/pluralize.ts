import type { Size } from './board/square';

/** Such as `1 square` or `1,200 games`. */
export const pluralize = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

/** A size in words, to finish "a board of ...". */
export const describeSize = ({ rows, columns, tiles }: Size): string =>
  tiles ? `${(rows + 1) / 2} hexagons a side` : `${pluralize(rows, 'row')} and ${pluralize(columns, 'column')}`;

/** Such as `1 square` or `1,200 games`. */
export const pluralize = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

export const describeSize = ({ rows, columns }: { rows: number; columns: number }): string =>
  `${pluralize(rows, 'row')} and ${pluralize(columns, 'column')}`;

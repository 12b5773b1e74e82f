const LINE = 78;

/** A label, then figures to the right of their columns, then a picture. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const aligned = (cell: string, column: number, row: readonly string[]): string =>
    column === 0 || column === row.length - 1 ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column));
  return rows.map((row) => row.map(aligned).join('  ').trimEnd());
}

export const wrapped = (text: string): string[] => text.match(new RegExp(`\\S.{0,${LINE - 1}}(?= |$)|\\S+`, 'g')) ?? [];

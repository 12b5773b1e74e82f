import type { Square } from '../board/square';
import type { GridTables } from './grid-tables';

/** The unbroken straight lines of two or more of these squares, each as long as it goes. */
export function runsAmong(tables: GridTables, squares: readonly Square[]): Square[][] {
  const marks = tables.marksOf(squares);
  const runs: Square[][] = [];
  // Each of the four axes raises the marks of the squares that it has dealt with.
  for (let axis = 1; axis <= 4; axis++) {
    const take = (square: Square): boolean => {
      const index = tables.indexOf(square);
      if (index < 0 || marks[index] !== axis) return false;
      marks[index] = axis + 1;
      return true;
    };
    const [back, on] = [axis - 1, 8 - axis];
    for (const square of squares) {
      if (!take(square)) continue;
      const run = [square];
      for (let at = tables.step(square, back); take(at); at = tables.step(at, back)) run.unshift(at);
      for (let at = tables.step(square, on); take(at); at = tables.step(at, on)) run.push(at);
      if (run.length > 1) runs.push(run);
    }
  }
  return runs;
}

/** Splits squares into the groups that hang together, given which squares touch each. */
export function groupsAmong(
  tables: GridTables,
  squares: readonly Square[],
  touching: readonly (readonly Square[])[],
): Square[][] {
  const marks = tables.marksOf(squares);
  const take = (square: Square): boolean => {
    const index = tables.indexOf(square);
    if (index < 0 || marks[index] !== 1) return false;
    marks[index] = 0;
    return true;
  };
  const groups: Square[][] = [];
  for (const first of squares) {
    if (!take(first)) continue;
    const group = [first];
    for (const member of group)
      for (const next of touching[tables.indexOf(member)] ?? []) if (take(next)) group.push(next);
    groups.push(group);
  }
  return groups;
}

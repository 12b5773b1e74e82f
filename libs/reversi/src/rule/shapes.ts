import type { Square } from '../board/square';
import type { Grid } from './grid';

/** The unbroken straight lines of two or more of these squares, each as long as it goes. */
export function runsAmong(grid: Grid, squares: readonly Square[]): Square[][] {
  const marks = grid.marksOf(squares);
  const runs: Square[][] = [];
  // Each of the four axes raises the marks of the squares that it has dealt with.
  for (let axis = 1; axis <= 4; axis++) {
    const take = (square: Square): boolean => {
      const index = grid.indexOf(square);
      if (index < 0 || marks[index] !== axis) return false;
      marks[index] = axis + 1;
      return true;
    };
    const [back, on] = [axis - 1, 8 - axis];
    for (const square of squares) {
      if (!take(square)) continue;
      const run = [square];
      for (let at = grid.step(square, back); take(at); at = grid.step(at, back)) run.unshift(at);
      for (let at = grid.step(square, on); take(at); at = grid.step(at, on)) run.push(at);
      if (run.length > 1) runs.push(run);
    }
  }
  return runs;
}

/** Splits squares into the groups that hang together, given which squares touch each. */
export function groupsAmong(
  grid: Grid,
  squares: readonly Square[],
  touching: readonly (readonly Square[])[],
): Square[][] {
  const marks = grid.marksOf(squares);
  const take = (square: Square): boolean => {
    const index = grid.indexOf(square);
    if (index < 0 || marks[index] !== 1) return false;
    marks[index] = 0;
    return true;
  };
  const groups: Square[][] = [];
  for (const first of squares) {
    if (!take(first)) continue;
    const group = [first];
    for (const member of group)
      for (const next of touching[grid.indexOf(member)] ?? []) if (take(next)) group.push(next);
    groups.push(group);
  }
  return groups;
}

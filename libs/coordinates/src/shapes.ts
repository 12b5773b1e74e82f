import type { Direction } from './layout';

/** Splits cells into the groups that hang together, given which cells touch each. */
export function groupsAmong<Cell>(cells: Iterable<Cell>, touching: (cell: Cell) => readonly Cell[]): Cell[][] {
  const left = new Set(cells);
  const groups: Cell[][] = [];
  for (const first of left) {
    left.delete(first);
    const group = [first];
    for (const member of group) for (const next of touching(member)) if (left.delete(next)) group.push(next);
    groups.push(group);
  }
  return groups;
}

/** The unbroken straight lines of two or more of these cells. The last direction is the opposite of the first. */
export function runsAmong<Cell>(
  cells: readonly Cell[],
  directions: readonly Direction[],
  step: (cell: Cell, direction: Direction) => Cell | null,
): Cell[][] {
  const runs: Cell[][] = [];
  for (const back of directions.slice(0, directions.length / 2)) {
    const on = directions.at(-1 - directions.indexOf(back)) ?? back;
    const left = new Set(cells);
    for (const first of left) {
      left.delete(first);
      const run = [first];
      for (let at = step(first, back); at !== null && left.delete(at); at = step(at, back)) run.unshift(at);
      for (let at = step(first, on); at !== null && left.delete(at); at = step(at, on)) run.push(at);
      if (run.length > 1) runs.push(run);
    }
  }
  return runs;
}

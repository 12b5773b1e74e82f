/** Gives a test that is true the first time that it is asked about each of these cells, and never else. */
type Taking<Cell> = (cells: readonly Cell[]) => (cell: Cell) => boolean;

function takingFromSet<Cell>(cells: readonly Cell[]): (cell: Cell) => boolean {
  const left = new Set(cells);
  return (cell) => left.delete(cell);
}

/** Splits cells into the groups that hang together, given which cells touch each. */
export function groupsAmong<Cell>(
  cells: readonly Cell[],
  touching: (cell: Cell) => readonly Cell[],
  taking: Taking<Cell> = takingFromSet,
): Cell[][] {
  const take = taking(cells);
  const groups: Cell[][] = [];
  for (const first of cells) {
    if (!take(first)) continue;
    const group = [first];
    for (const member of group) for (const next of touching(member)) if (take(next)) group.push(next);
    groups.push(group);
  }
  return groups;
}

/** The unbroken straight lines of two or more of these cells. The last way is the opposite of the first. */
export function runsAmong<Cell, Way>(
  cells: readonly Cell[],
  ways: readonly Way[],
  step: (cell: Cell, way: Way) => Cell | null,
  taking: Taking<Cell> = takingFromSet,
): Cell[][] {
  const runs: Cell[][] = [];
  for (const back of ways.slice(0, ways.length / 2)) {
    const on = ways.at(-1 - ways.indexOf(back)) ?? back;
    const take = taking(cells);
    for (const first of cells) {
      if (!take(first)) continue;
      const run = [first];
      for (let at = step(first, back); at !== null && take(at); at = step(at, back)) run.unshift(at);
      for (let at = step(first, on); at !== null && take(at); at = step(at, on)) run.push(at);
      if (run.length > 1) runs.push(run);
    }
  }
  return runs;
}

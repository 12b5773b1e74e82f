/** A legal move, and each way to make it: the cells to pick, in order. With no way, it is a button. */
export interface PickableMove {
  readonly move: string;
  readonly picks: readonly (readonly string[])[];
}

/** What picking a cell does: it plays a move, or leaves these cells picked. */
export type PickResult = { readonly move: string } | { readonly picked: readonly string[] };

export interface PickTarget {
  /** `source` needs a further cell, `goal` is a move's last, and `picked` takes a pick back. */
  readonly role: 'source' | 'goal' | 'picked';
  /** The moves that it leads to. */
  readonly moves: readonly string[];
  /** False for a goal that only stands in for a marked one, as the rest of a column does for its lowest cell. */
  readonly isMarked: boolean;
  readonly result: PickResult;
}

export interface PickState {
  /** The picked cells that a move goes on from. If every move begins at one cell, that is held unasked. */
  readonly held: readonly string[];
  /** By cell. */
  readonly targets: ReadonlyMap<string, PickTarget>;
  /** The moves that all end on the picked cells, for the player to choose from. */
  readonly choices: readonly string[];
  /** The moves that have no cells, and those that end on the held cells while others go on. */
  readonly buttons: readonly string[];
}

interface Way {
  readonly move: string;
  readonly cells: readonly string[];
  readonly isFirst: boolean;
}

const movesOf = (ways: readonly Way[]): string[] => [...new Set(ways.map(({ move }) => move))];

const under = (ways: readonly Way[], path: readonly string[]): Way[] =>
  ways.filter(({ cells }) => path.every((cell, at) => cells[at] === cell));

const goesOn = (ways: readonly Way[], path: readonly string[]): boolean =>
  under(ways, path).some(({ cells }) => cells.length > path.length);

const endingAt = (ways: readonly Way[], path: readonly string[]): string[] =>
  movesOf(under(ways, path).filter(({ cells }) => cells.length === path.length));

function targetsAfter(ways: readonly Way[], before: readonly string[]): [string, PickTarget][] {
  const byCell = new Map<string, Way[]>();
  for (const way of under(ways, before)) {
    const cell = way.cells[before.length];
    if (cell !== undefined) byCell.set(cell, [...(byCell.get(cell) ?? []), way]);
  }
  return [...byCell].map(([cell, through]) => {
    const picked = [...before, cell];
    const [moves, isSource] = [movesOf(through), goesOn(through, picked)];
    const [move] = moves;
    const target: PickTarget = {
      role: isSource ? 'source' : 'goal',
      moves,
      isMarked: isSource || before.length > 0 || through.some(({ isFirst }) => isFirst),
      result: move !== undefined && moves.length === 1 && !isSource ? { move } : { picked },
    };
    return [cell, target];
  });
}

/** What can be picked next, after the cells in `picked`. */
export function pickStateOf(moves: readonly PickableMove[], picked: readonly string[]): PickState {
  const ways = moves.flatMap(({ move, picks }) =>
    picks.filter((cells) => cells.length > 0).map((cells, index) => ({ move, cells, isFirst: index === 0 })),
  );
  const firsts = targetsAfter(ways, []);
  const unasked = firsts.length === 1 ? firsts.flatMap(([cell, { role }]) => (role === 'source' ? cell : [])) : [];
  const path = picked.length > 0 ? picked : unasked;
  const held = goesOn(ways, path) ? path : path.slice(0, -1);

  const takenBack = path.map((cell, at): [string, PickTarget] => [
    cell,
    { role: 'picked', moves: [], isMarked: true, result: { picked: path.slice(0, at) } },
  ]);
  // Of two targets on a cell the later counts, so a move may return to a cell that it has passed.
  const targets = new Map([
    ...(unasked.length > 0 ? [] : firsts.filter(([, { role }]) => role === 'source')),
    ...takenBack.slice(unasked.length, held.length),
    ...targetsAfter(ways, held),
    ...takenBack.slice(held.length),
  ]);
  const cellless = moves.filter(({ picks }) => picks.every((cells) => cells.length === 0));
  return {
    held,
    targets,
    choices: path.length > held.length ? endingAt(ways, path) : [],
    buttons: [...cellless.map(({ move }) => move), ...endingAt(ways, held)],
  };
}

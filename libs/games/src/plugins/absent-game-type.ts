import { standInGameType } from '@outflank/board-game';
import { kernelEvents, type BoardCells, type GameType } from '@outflank/rules';

/** The position of a game whose events only its plugin understands. */
const UNKNOWN = Object.freeze({});
const NO_CELLS: BoardCells = { tiles: 'squares', rows: 0, columns: 0, rowOne: 'top', cells: [] };

function unlessItFails(read: () => unknown): unknown {
  try {
    return read();
  } catch {
    return UNKNOWN;
  }
}

/**
 * Reads the games of a type that is not loaded. Those of a `boardGame` keep their board. Any other has an empty
 * position, and keeps what the kernel knows: the seats, the turn, the clocks and the result.
 */
export function absentGameType(id: string, version: number): GameType {
  const shared = standInGameType(id, version);
  const isUnderstood = (type: string, data: object): boolean =>
    Object.hasOwn(kernelEvents, type) ||
    (Object.hasOwn(shared.events, type) && shared.events[type]?.data.safeParse(data).success === true);
  return {
    ...shared,
    offers: [],
    begin: (started) =>
      shared.positionSchema.safeParse(started.position).success ? unlessItFails(() => shared.begin(started)) : UNKNOWN,
    evolve: (position, event) =>
      position !== UNKNOWN && isUnderstood(event.type, event.data)
        ? unlessItFails(() => shared.evolve(position, event))
        : UNKNOWN,
    view: (position, seats, memory) => (position === UNKNOWN ? UNKNOWN : shared.view(position, seats, memory)),
    cellsOf: (position, seats) => (position === UNKNOWN ? NO_CELLS : shared.cellsOf(position, seats)),
    endsTurn: (ply, last) => isUnderstood(ply.type, ply.data) && (shared.endsTurn?.(ply, last) ?? false),
    moveOf: ({ data }) => ('move' in data && typeof data.move === 'string' ? data.move : ''),
  };
}

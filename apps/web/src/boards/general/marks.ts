import { isRecord, moveOf, type EventLike, type Schemas } from '@outflank/client';
import { columnLetter } from '@outflank/coordinates';
import { cellsNamedIn, type BoardCell } from '@outflank/picture';

type Cells = ReadonlyMap<string, BoardCell>;

export interface LastMove {
  /** The cells that the move names or, if it names none, those that it changed. */
  readonly played: readonly string[];
  readonly changed: readonly string[];
}

export function lastMoveIn(events: readonly EventLike[], cells: Cells): LastMove {
  const changed = events.flatMap(({ data }) => [data.pieces, data.levels].filter(isRecord).flatMap(Object.keys));
  const named = events.flatMap((event) => cellsNamedIn(moveOf(event)?.move ?? '', cells));
  return { played: named.length > 0 ? named : changed, changed };
}

/** The cells to point at for a move: its first way, or else those that it names. */
export const cellsOfMove = (
  move: string | undefined,
  { moves }: Schemas['BoardDto'],
  cells: Cells,
): readonly string[] => moves?.find((each) => each.move === move)?.picks[0] ?? cellsNamedIn(move ?? '', cells);

/** Whether a move that is not legal, and so has no picks, would be made by picking these cells. */
export function isMadeBy(move: string, picked: readonly string[], cells: Cells): boolean {
  const column = cells.get(picked.join())?.column;
  return cellsNamedIn(move, cells).join() === picked.join() || (column !== undefined && move === columnLetter(column));
}

/** A rule's action is written `use VERB`, and then its cells. */
export const verbOf = (move: string): string | undefined => /^use (\S+)/.exec(move)?.[1];

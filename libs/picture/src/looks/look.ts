import type { BoardCell } from '../board-cells';
import type { Table } from '../scene';
import type { Content } from '../xml';

/** How a game type's pictures differ from another's. */
export interface Look {
  readonly ground: string;
  readonly line: string;
  /** What is on a cell, which is 10 wide and has its centre at the origin. */
  readonly draw: (cell: Pick<BoardCell, 'piece' | 'level'>, table: Table) => Content;
  /** The figure beside each name, where the rules have no score of their own. */
  readonly countsIn?: (position: object) => Readonly<Record<string, number>> | undefined;
  readonly cardOf?: (position: object, seat: string) => string | undefined;
}

import { discOf } from '../board/cell';
import type { BoardAndSide } from '../positions/play-on';
import { boardOf, emptiesOf, NO_SQUARE } from './bitboard/bits';
import { canMove } from './bitboard/moves';
import { BitboardSearch } from './bitboard/search';
import { fitsBitboards, moveAt } from './plain';

export interface Solution {
  /** A best move; `pass`; or null if the game is over. */
  readonly move: string | null;
  /** The final margin for the side to move, with the empty squares going to the winner. */
  readonly score: number;
  /** Positions visited. */
  readonly nodes: number;
}

/** Solves a plain 8x8 position, however long that takes. */
export function solve({ board: position, toMove }: BoardAndSide): Solution {
  if (!fitsBitboards(position)) throw new RangeError('Only 8x8 boards of black and white discs can be solved.');
  const board = boardOf(position.cells, discOf(toMove), discOf(toMove === 'black' ? 'white' : 'black'));
  const [pl, ph, ol, oh] = board;
  const search = new BitboardSearch(2.5 ** emptiesOf(board), true);
  const { square, margin } = search.analyze(board, Infinity);
  const over = square === NO_SQUARE && !canMove(ol, oh, pl, ph);
  return { move: over ? null : moveAt(square), score: margin, nodes: search.nodes };
}

import { emblemOf, UNOWNED, type BoardCell } from '@outflank/picture';
import type { CSSProperties } from 'react';
import { colourOf, inkOn } from '../seat-colours';
import classes from './piece.module.css';

export type BoardPiece = NonNullable<BoardCell['piece']>;

/** SVG, 10 wide about the origin. A seat's piece is a disc, and one that nobody owns is a block. */
export function PieceDrawing({ piece: { seat, symbol }, seats }: { piece: BoardPiece; seats: readonly string[] }) {
  const colour = seat === null ? UNOWNED : colourOf(seat);
  return (
    <g style={{ '--colour': colour, '--ink': inkOn(colour) } as CSSProperties}>
      {seat === null ? (
        <rect className={classes.body} x={-3.5} y={-3.5} width={7} height={7} rx={1.4} />
      ) : (
        <>
          <circle className={classes.body} r={4.1} />
          <path className={classes.emblem} {...emblemOf(seat, seats)} />
        </>
      )}
      {symbol && (
        <text className={classes.symbol} fontSize={Array.from(symbol).length > 1 ? 3 : 4.4}>
          {symbol}
        </text>
      )}
    </g>
  );
}

/** A level fills a cell that has no piece, and otherwise stands in its corner. */
export function LevelDrawing({ cell: { level, piece } }: { cell: BoardCell }) {
  if (level === undefined) return null;
  const { length } = String(level);
  return (
    <g className={classes.level} transform={piece && 'translate(-2.9 -2.7) scale(0.55)'}>
      <circle r={3.1} />
      <text fontSize={Math.min(4.2, 7 / length)}>{level}</text>
    </g>
  );
}

export const CellDrawing = ({ cell, seats }: { cell: BoardCell; seats: readonly string[] }) => (
  <>
    {cell.piece && <PieceDrawing piece={cell.piece} seats={seats} />}
    <LevelDrawing cell={cell} />
  </>
);

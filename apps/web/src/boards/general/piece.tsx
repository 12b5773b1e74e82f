import type { CSSProperties } from 'react';
import type { BoardCell } from '../board-cells';
import { colourOf, inkOn } from '../seat-colours';
import classes from './piece.module.css';

export type BoardPiece = NonNullable<BoardCell['piece']>;

const RING = 'M-2.9 0a2.9 2.9 0 1 0 5.8 0a2.9 2.9 0 1 0-5.8 0';

/** By turn order. They tell the seats apart where colour does not, and leave room for a symbol. */
const EMBLEMS = [
  { d: RING },
  { d: 'M-2.3-2.3h4.6v4.6h-4.6z' },
  { d: 'M0-3.3l3.3 3.3-3.3 3.3-3.3-3.3z' },
  { d: 'M0-3.4l2.95 5.1h-5.9z' },
  { d: RING, strokeDasharray: '0.01 1.51' },
  { d: 'M0 3.4l2.95-5.1h-5.9z' },
  { d: 'M-3.2 0l1.6-2.8h3.2l1.6 2.8-1.6 2.8h-3.2z' },
  { d: RING, strokeDasharray: '2.8 1.75' },
];

/** SVG, 10 wide about the origin. A seat's piece is a disc, and one that nobody owns is a block. */
export function PieceDrawing({ piece: { seat, symbol }, seats }: { piece: BoardPiece; seats: readonly string[] }) {
  const colour = seat === null ? '#6f6257' : colourOf(seat);
  return (
    <g style={{ '--colour': colour, '--ink': inkOn(colour) } as CSSProperties}>
      {seat === null ? (
        <rect className={classes.body} x={-3.5} y={-3.5} width={7} height={7} rx={1.4} />
      ) : (
        <>
          <circle className={classes.body} r={4.1} />
          <path className={classes.emblem} {...EMBLEMS[seats.indexOf(seat) % EMBLEMS.length]} />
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

import { byName, geometryOfCells, OUTLINES, type BoardCell, type BoardCells } from '@outflank/picture';
import type { ComponentProps, ReactNode } from 'react';
import { seatColours } from './seat-colours';
import type { PictureLook } from './skin';

interface Props extends Pick<ComponentProps<'svg'>, 'className' | 'children'> {
  readonly board: BoardCells;
  readonly look: PictureLook;
  readonly seats: readonly string[];
  /** Drawn over a place, as `look` draws. A hole has no cell. */
  readonly marksOn?: (name: string, cell: BoardCell | undefined) => ReactNode;
}

/** A small picture of any board. */
export function BoardPicture({ board, look, seats, marksOn, className, children }: Props) {
  const { width, height, squares } = geometryOfCells(board);
  const cells = byName(board);
  const ground = squares.flatMap(({ name, x, y }) =>
    cells.has(name) ? `M${10 * x} ${10 * y}${OUTLINES[board.tiles]}` : [],
  );
  return (
    <svg className={className} viewBox={`0 0 ${10 * width} ${10 * height}`} style={seatColours(seats)} aria-hidden>
      <path d={ground.join('')} style={{ fill: look.ground, stroke: look.line }} strokeWidth={0.45} />
      {squares.map(({ name, x, y }) => {
        const cell = cells.get(name);
        const [content, marks] = [cell && (cell.piece ?? cell.level) && look.draw(cell, seats), marksOn?.(name, cell)];
        if (!content && !marks) return null;
        return (
          <g key={name} transform={`translate(${10 * x} ${10 * y})`}>
            {content}
            {marks}
          </g>
        );
      })}
      {children}
    </svg>
  );
}

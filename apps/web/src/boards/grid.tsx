import type { DrawnSquare, Geometry, GridSquare } from '@outflank/picture';
import { useContext, useRef, useState, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import { centreOf, sizeOf } from './geometry-styles';
import { afterKey, type KeyOutcome } from './grid-keys';
import { GridLabels } from './grid-labels';
import classes from './grid.module.css';
import { OverSquares } from './square-overlay';

export type { GridSquare };

export interface SquareView {
  /** Read out after its name, such as `empty, legal move`. */
  readonly about: string;
  readonly canPick: boolean;
  /** The cell is filled with the CSS variable `--tile`, and edged with `--edge`. */
  readonly className?: string | undefined;
  readonly content?: ReactNode;
}

export interface GridProps {
  readonly geometry: Geometry;
  readonly label: string;
  readonly className?: string | undefined;
  readonly viewOf: (square: GridSquare) => SquareView;
  readonly onPick?: ((square: GridSquare) => void) | undefined;
  /** Takes a square that was pressed and cannot be picked. */
  readonly onDecline?: ((square: GridSquare) => void) | undefined;
  /** For Backspace. */
  readonly onUndo?: (() => void) | undefined;
  /** More for a square's button, such as the handlers for dragging over it. */
  readonly propsOf?: ((square: GridSquare) => ComponentProps<'button'>) | undefined;
  /** Laid over the squares, whose clicks it lets through. */
  readonly children?: ReactNode;
}

/** The cells of any board. It is one stop for Tab; then the arrows or a cell's name move, and Enter picks. */
export function Grid({ geometry, label, className, viewOf, onPick, onDecline, onUndo, propsOf, children }: GridProps) {
  const grid = useRef<HTMLDivElement>(null);
  const lastKey = useRef<KeyOutcome>(undefined);
  const [cursor, setCursor] = useState<string | null>(null);
  const overlayOn = useContext(OverSquares);
  const all = geometry.squares.map((square) => ({ square, view: viewOf(square), overlay: overlayOn(square.name) }));
  const rows = [...new Set(geometry.squares.map(({ row }) => row))];
  const tabStop = all.find(({ square }) => square.name === cursor) ?? all.find(({ view }) => view.canPick) ?? all[0];

  function onKeyDown(event: KeyboardEvent, square: DrawnSquare): void {
    if (event.altKey || event.ctrlKey || event.metaKey || event.key === 'Shift') return;
    if (event.key === 'Backspace') onUndo?.();
    const memory = lastKey.current?.to.name === square.name ? lastKey.current : {};
    lastKey.current = afterKey(geometry, square, event.key, memory);
    if (!lastKey.current) return;
    event.preventDefault();
    grid.current?.querySelector<HTMLElement>(`[data-square="${lastKey.current.to.name}"]`)?.focus();
  }

  const cellOf = ({ square, view, overlay }: (typeof all)[number]) => (
    <div key={square.name} role="gridcell" style={geometry.layout.tiles === 'hexagons' ? centreOf(square) : undefined}>
      <button
        type="button"
        className={`${classes.square} ${view.className ?? ''}`}
        data-square={square.name}
        aria-label={[square.name, view.about, overlay?.about].filter(Boolean).join(', ')}
        aria-disabled={!view.canPick}
        tabIndex={square === tabStop?.square ? 0 : -1}
        onFocus={() => setCursor(square.name)}
        onKeyDown={(event) => onKeyDown(event, square)}
        // A click leaves the focus alone, so that the arrows still step through the game.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => (view.canPick ? onPick : onDecline)?.(square)}
        {...propsOf?.(square)}
      >
        {overlay?.content}
        {view.content}
      </button>
    </div>
  );

  return (
    <div className={classes.frame} data-tiles={geometry.layout.tiles} style={sizeOf(geometry)}>
      <GridLabels geometry={geometry} />
      <div ref={grid} role="grid" aria-label={label} className={`${classes.grid} ${className ?? ''}`}>
        {rows.map((row) => (
          <div key={row} role="row" className={classes.row}>
            {all.filter(({ square }) => square.row === row).map(cellOf)}
          </div>
        ))}
      </div>
      {children && <div className={classes.over}>{children}</div>}
    </div>
  );
}

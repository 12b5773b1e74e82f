import { columnLetter, type Coordinates } from '@outflank/coordinates';
import {
  useContext,
  useRef,
  useState,
  type ComponentProps,
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import classes from './grid.module.css';
import { OverSquares } from './square-overlay';

export interface GridSquare {
  /** Such as `f5`. */
  readonly name: string;
  /** From 0, at the top left. */
  readonly row: number;
  readonly column: number;
}

export interface SquareView {
  /** Read out after its name, such as `empty, legal move`. */
  readonly about: string;
  readonly canPick: boolean;
  readonly className?: string | undefined;
  readonly content?: ReactNode;
}

export interface GridProps {
  readonly rows: number;
  readonly columns: number;
  readonly label: string;
  readonly coordinates: Coordinates;
  readonly className?: string | undefined;
  readonly viewOf: (square: GridSquare) => SquareView;
  readonly onPick?: ((square: GridSquare) => void) | undefined;
  /** Takes a square that was pressed and cannot be picked. */
  readonly onDecline?: ((square: GridSquare) => void) | undefined;
  /** More for a square's button, such as the handlers for dragging over it. */
  readonly propsOf?: ((square: GridSquare) => ComponentProps<'button'>) | undefined;
  /** Laid over the squares, whose clicks it lets through. */
  readonly children?: ReactNode;
}

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
const KEY_OFFSETS: Partial<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** The squares of any board. It is one stop for Tab; then the arrows or a square's name move, and Enter picks. */
export function Grid(props: GridProps) {
  const { rows, columns, label, coordinates, className, viewOf, onPick, onDecline, propsOf, children } = props;
  const grid = useRef<HTMLDivElement>(null);
  const typed = useRef('');
  const [cursor, setCursor] = useState<string | null>(null);
  const overlayOn = useContext(OverSquares);
  const squares = range(rows).map((row) =>
    range(columns).map((column) => {
      const square = { name: coordinates.nameOf(row, column), row, column };
      return { square, view: viewOf(square), overlay: overlayOn(square.name) };
    }),
  );
  const all = squares.flat();
  const tabStop = all.find(({ square }) => square.name === cursor) ?? all.find(({ view }) => view.canPick) ?? all[0];

  function nameAfter({ key }: KeyboardEvent, { row, column }: GridSquare): string | undefined {
    const step = KEY_OFFSETS[key];
    const within = (index: number, length: number): number => Math.max(0, Math.min(length - 1, index));
    if (step) return squares[within(row + step[0], rows)]?.[within(column + step[1], columns)]?.square.name;
    if (/^[a-z]$/i.test(key)) return `${(typed.current = key.toLowerCase())}${coordinates.rowNumber(row)}`;
    if (!/^\d$/.test(key)) return undefined;
    const longer = typed.current + key;
    return (typed.current = all.some(({ square }) => square.name === longer) ? longer : columnLetter(column) + key);
  }

  function onKeyDown(event: KeyboardEvent, square: GridSquare): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (!/^\d$/.test(event.key)) typed.current = '';
    const name = nameAfter(event, square);
    if (name === undefined) return;
    event.preventDefault();
    grid.current?.querySelector<HTMLElement>(`[data-square="${name}"]`)?.focus();
  }

  return (
    <div className={classes.frame} style={{ '--rows': rows, '--columns': columns } as CSSProperties}>
      <Labels className={classes.ranks} labels={range(rows).map((row) => coordinates.rowNumber(row))} />
      <div ref={grid} role="grid" aria-label={label} className={`${classes.grid} ${className ?? ''}`}>
        {squares.map((inRow, row) => (
          <div key={row} role="row" className={classes.row}>
            {inRow.map(({ square, view, overlay }) => (
              <div key={square.name} role="gridcell">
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
            ))}
          </div>
        ))}
      </div>
      {children && <div className={classes.over}>{children}</div>}
      <Labels className={classes.files} labels={range(columns).map(columnLetter)} />
    </div>
  );
}

function Labels({ className, labels }: { className: string | undefined; labels: readonly (string | number)[] }) {
  return (
    <div className={className} aria-hidden>
      {labels.map((label) => (
        <span key={label}>{label}</span>
      ))}
    </div>
  );
}

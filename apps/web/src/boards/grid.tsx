import { columnLetter, type Coordinates } from '@outflank/client';
import { useRef, useState, type ComponentProps, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';
import classes from './grid.module.css';

export interface Place {
  /** Such as `f5`. */
  readonly name: string;
  /** From 0, at the top left. */
  readonly row: number;
  readonly column: number;
}

export interface SquareLook {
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
  readonly lookOf: (place: Place) => SquareLook;
  readonly onPick?: ((place: Place) => void) | undefined;
  /** More for a square's button, such as the handlers for dragging over it. */
  readonly propsOf?: ((place: Place) => ComponentProps<'button'>) | undefined;
  /** Laid over the squares, whose clicks it lets through. */
  readonly children?: ReactNode;
}

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
const STEPS: Partial<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** The squares of any board. It is one stop for Tab; then the arrows or a square's name move, and Enter picks. */
export function Grid(props: GridProps) {
  const { rows, columns, label, coordinates, className, lookOf, onPick, propsOf, children } = props;
  const grid = useRef<HTMLDivElement>(null);
  const typed = useRef('');
  const [cursor, setCursor] = useState<string | null>(null);
  const squares = range(rows).map((row) =>
    range(columns).map((column) => {
      const place = { name: coordinates.nameOf(row, column), row, column };
      return { place, look: lookOf(place) };
    }),
  );
  const all = squares.flat();
  const tabStop = all.find(({ place }) => place.name === cursor) ?? all.find(({ look }) => look.canPick) ?? all[0];

  function nameAfter({ key }: KeyboardEvent, { row, column }: Place): string | undefined {
    const step = STEPS[key];
    const within = (index: number, length: number): number => Math.max(0, Math.min(length - 1, index));
    if (step) return squares[within(row + step[0], rows)]?.[within(column + step[1], columns)]?.place.name;
    if (/^[a-z]$/i.test(key)) return `${(typed.current = key.toLowerCase())}${coordinates.rowNumber(row)}`;
    if (!/^\d$/.test(key)) return undefined;
    const longer = typed.current + key;
    return (typed.current = all.some(({ place }) => place.name === longer) ? longer : columnLetter(column) + key);
  }

  function onKeyDown(event: KeyboardEvent, place: Place): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (!/^\d$/.test(event.key)) typed.current = '';
    const name = nameAfter(event, place);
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
            {inRow.map(({ place, look }) => (
              <div key={place.name} role="gridcell">
                <button
                  type="button"
                  className={`${classes.square} ${look.className ?? ''}`}
                  data-square={place.name}
                  aria-label={`${place.name}, ${look.about}`}
                  aria-disabled={!look.canPick}
                  tabIndex={place === tabStop?.place ? 0 : -1}
                  onFocus={() => setCursor(place.name)}
                  onKeyDown={(event) => onKeyDown(event, place)}
                  // A click leaves the focus alone, so that the arrows still step through the game.
                  onMouseDown={(event) => event.preventDefault()}
                  onClick={() => look.canPick && onPick?.(place)}
                  {...propsOf?.(place)}
                >
                  {look.content}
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

import { Coordinates } from '@outflank/coordinates';
import type { ReactNode } from 'react';
import { DISCS, HOLE } from '../../boards/reversi-grid';
import type { Position } from '../../boards/santorini/position';
import type { Entry } from './entries';
import classes from './picture.module.css';

/** A board of either game, as far as a picture needs it. */
interface Drawing {
  /** One text for each square, which differs where the square does. */
  readonly rows: readonly (readonly string[])[];
  readonly coordinates: Coordinates;
  readonly draw: (content: string) => ReactNode;
}

const disc = (seat: string, radius: number) => (
  <circle r={radius} className={classes.disc} fill={`var(--seat-${seat})`} />
);
const square = (side: number, className: string | undefined) => (
  <rect x={-side / 2} y={-side / 2} width={side} height={side} rx={side < 10 ? 1 : 0} className={className} />
);

function reversi(position: object): Drawing {
  const draw = (cell: string): ReactNode => {
    const seat = Object.keys(DISCS).find((each) => DISCS[each] === cell);
    return cell === HOLE ? square(10, classes.hole) : seat && disc(seat, 3.7);
  };
  const { board } = position as { board: readonly string[] };
  return { rows: board.map((row) => Array.from(row)), coordinates: Coordinates.fromTop, draw };
}

function santorini(position: object): Drawing {
  const { heights, domes, workers } = position as Position;
  const coordinates = Coordinates.fromBottom(heights.length);
  const topOf = (name: string): string =>
    domes.includes(name) ? 'dome' : (Object.keys(workers).find((seat) => workers[seat]?.includes(name)) ?? '');
  const rows = heights.map((line, row) =>
    Array.from(line, (height, column) => `${height}${topOf(coordinates.nameOf(row, column))}`),
  );
  const draw = (content: string): ReactNode => {
    const [height, top] = [Number(content[0]), content.slice(1)];
    return (
      <>
        {[8, 6, 4].slice(0, height).map((side) => (
          <g key={side}>{square(side, classes.block)}</g>
        ))}
        {top === 'dome' && <path d="M-2.8 1.6a2.8 3.4 0 0 1 5.6 0z" className={classes.dome} />}
        {top !== 'dome' && top !== '' && (
          <path d="M-2.2 3L-.8-.6a1.6 1.6 0 1 1 1.6 0L2.2 3z" className={classes.worker} fill={`var(--seat-${top})`} />
        )}
      </>
    );
  };
  return { rows, coordinates, draw };
}

const lastWordOf = (move: string): string | undefined => move.split(' ').at(-1);

/** The end of an example: a frame round what its last turn changed, dots on legal moves, a cross on a refused one. */
export function Picture({ entry: { gameType, picture } }: { entry: Entry }) {
  const read = gameType === 'santorini' ? santorini : reversi;
  const [before, { rows, coordinates, draw }] = [read(picture.before), read(picture.after)];
  const legal = picture.legalMoves.map(lastWordOf);
  const [width, height] = [10 * (rows[0]?.length ?? 0), 10 * rows.length];
  const lines = [
    ...rows.slice(1).map((_, row) => `M0 ${10 * row + 10}h${width}`),
    ...(rows[0] ?? []).slice(1).map((_, column) => `M${10 * column + 10} 0v${height}`),
  ];
  return (
    <svg className={classes.picture} data-game={gameType} viewBox={`0 0 ${width} ${height}`} aria-hidden>
      <rect width={width} height={height} className={classes.ground} />
      <path d={lines.join('')} className={classes.lines} />
      {rows.flatMap((contents, row) =>
        contents.map((content, column) => {
          const name = coordinates.nameOf(row, column);
          const parts = {
            content: draw(content),
            changed: content !== before.rows[row]?.[column] && square(9, classes.changed),
            legal: legal.includes(name) && <circle r={2} className={classes.legal} />,
            refused: name === lastWordOf(picture.refused ?? '') && (
              <path d="M-3-3l6 6m0-6l-6 6" className={classes.refused} />
            ),
          };
          if (!Object.values(parts).some(Boolean)) return null;
          return (
            <g key={name} transform={`translate(${10 * column + 5} ${10 * row + 5})`}>
              {parts.content}
              {parts.changed}
              {parts.legal}
              {parts.refused}
            </g>
          );
        }),
      )}
    </svg>
  );
}

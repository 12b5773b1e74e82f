import type { Geometry } from '@outflank/picture';
import { centreOf } from '../geometry-styles';
import { colourOf } from '../seats';
import classes from './pieces.module.css';
import { partnerOf, type Position } from './position';

/** Seen from above. */
export function Tower({ height, hasDome }: { height: number; hasDome: boolean }) {
  return (
    <>
      {Array.from({ length: height }, (_, below) => (
        <span key={below} className={classes.block} data-level={below + 1} />
      ))}
      {hasDome && <span className={classes.dome} />}
      {height > 0 && <span className={classes.height} data-height={height} />}
    </>
  );
}

/**
 * Workers are drawn over the squares, not in them, so that they can be animated between squares. A third player's
 * have another shape too, and a team's have a head in the partner's colour.
 */
export function Workers({
  geometry,
  position,
  held,
}: {
  geometry: Geometry;
  position: Pick<Position, 'workers' | 'players'>;
  held: string | undefined;
}) {
  const centres = new Map(geometry.squares.map((square) => [square.name, centreOf(square)]));
  return Object.entries(position.workers).flatMap(([seat, spaces]) =>
    spaces.map((space, index) => (
      // The count is in the key so that, when a worker is removed, the other does not slide out of its place.
      <svg
        key={`${seat} ${index} of ${spaces.length}`}
        viewBox="0 0 100 100"
        className={classes.worker}
        style={centres.get(space)}
        data-seat={seat}
        data-held={space === held || undefined}
        aria-hidden
      >
        <ellipse cx="50" cy="73" rx="20" ry="6" opacity="0.28" />
        <g className={classes.figure} fill={colourOf(seat)}>
          <path d="M43 43C42 55 33 60 33 70c0 7 34 7 34 0 0-10-9-15-10-27Z" />
          {seat === 'orange' ? (
            <path d="M50 19l15 15-15 15-15-15Z" />
          ) : (
            <circle cx="50" cy="34" r="12" fill={colourOf(partnerOf(position, seat) ?? seat)} />
          )}
        </g>
      </svg>
    )),
  );
}

import { columnLetter, coordinatesOf } from '@outflank/coordinates';
import { firstOfEach, type Geometry } from '@outflank/picture';
import { centreOf } from './geometry-styles';
import classes from './grid.module.css';

/** Each row's number before its first cell, and each column's letter after its last. */
export function GridLabels({ geometry: { layout, squares } }: { geometry: Geometry }) {
  const coordinates = coordinatesOf(layout);
  return (
    <>
      <div className={classes.ranks} aria-hidden>
        {firstOfEach(squares, 'row').map((square) => (
          <span key={square.row} style={centreOf(square)}>
            {coordinates.rowNumber(square.row)}
          </span>
        ))}
      </div>
      <div className={classes.files} aria-hidden>
        {firstOfEach(squares.toReversed(), 'column').map((square) => (
          <span key={square.column} style={centreOf(square)}>
            {columnLetter(square.column)}
          </span>
        ))}
      </div>
    </>
  );
}

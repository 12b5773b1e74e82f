import { columnLetter, coordinatesOf } from '@outflank/coordinates';
import { centreOf, type DrawnSquare, type Geometry } from './geometry';
import classes from './grid.module.css';

function firstOfEach(squares: readonly DrawnSquare[], line: 'row' | 'column'): DrawnSquare[] {
  const firsts = new Map(squares.toReversed().map((square) => [square[line], square]));
  return [...firsts.values()].toSorted((first, second) => first[line] - second[line]);
}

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

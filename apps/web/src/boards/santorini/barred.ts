import { squaresOf, verbOf } from './moves';
import { santoriniGeometry, type Position } from './position';

const startsAt = (move: string, square: string | undefined): boolean =>
  squaresOf(move).length === 2 && squaresOf(move)[0] === square;

/** Where a card bars a build, a step of the held worker, or every step of a worker. */
export function barredSquares(barred: readonly string[], legal: readonly string[], held: string | undefined): string[] {
  return barred.flatMap((move) => {
    const [first = '', second] = squaresOf(move);
    if (second === undefined) return first;
    if (first === held) return second;
    return legal.some((each) => startsAt(each, first)) ? [] : first;
  });
}

function heightOf(position: Position, square: string): string | undefined {
  const place = santoriniGeometry(position).squares.find(({ name }) => name === square);
  return place && position.heights[place.row]?.[place.column];
}

/** The move that a press on a square that cannot be picked was meant as. Undefined if it names none. */
export function meantMove(
  square: string,
  position: Position,
  { barred, legal, held }: { barred: readonly string[]; legal: readonly string[]; held: string | undefined },
): string | undefined {
  if (square === held) return undefined;
  const stuck = barred.find((move) => startsAt(move, square));
  if (stuck) return stuck;
  const ofHeld = legal.find((move) => startsAt(move, held));
  if (held && ofHeld)
    return barred.find((move) => move.endsWith(` ${held} ${square}`)) ?? `${verbOf(ofHeld)} ${held} ${square}`;
  const single = legal.find((move) => squaresOf(move).length === 1);
  if (!single) return undefined;
  const piece = heightOf(position, square) === '3' ? 'dome' : 'build';
  return `${['build', 'dome'].includes(verbOf(single)) ? piece : verbOf(single)} ${square}`;
}

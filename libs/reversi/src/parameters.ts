import { quote, z, type Objection } from '@outflank/rules';
import { parseRows } from './board/position-text';
import { isInside, MAX_SIDE, parseSquare, readingOrder, toSquare } from './board/square';
import { offBoardMessage } from './set-up';
import { SIZE_SLOTS, type Slots } from './slots';

/** A module's parameter that is one square. It is read in either case and order, and stored as `f5`. */
export const squareName = z.string().transform((text, context) => {
  const square = parseSquare(text);
  if (square && isInside({ rows: MAX_SIDE, columns: MAX_SIDE }, square)) return square.name;
  context.addIssue({
    code: 'custom',
    message: `${quote(text)} is not a square. Write one from a1 to z26, such as f5.`,
  });
  return z.NEVER;
});

/** A set of squares. It is stored in reading order, so that the same set always gives the same hash. */
export const squareNames = z
  .array(squareName)
  .max(MAX_SIDE ** 2)
  .transform((names) => [...new Set(names)].sort((a, b) => readingOrder(toSquare(a), toSquare(b))));

/** For a module's `check`: every one of these squares, from the parameter `key`, is on the board. */
export function offBoard(names: readonly string[], { size }: Slots, key: string): Objection<Slots>[] {
  const message = offBoardMessage(names.map(toSquare), size);
  return message === null ? [] : [{ message, path: [key], against: SIZE_SLOTS }];
}

/** A number of points, small enough for sums of them to stay exact to the six decimals of a score. */
export const points = z.number().min(-10_000).max(10_000);

/** A whole board, stored in capitals and without spaces. */
export const boardRows = z
  .array(z.string())
  .describe('1 to 26 rows of 1 to 26 squares: X black, O white, R red, G green, . empty, _ a hole.')
  .transform((rows, context) => {
    const parsed = parseRows(rows);
    if (parsed.ok) return parsed.position.toRows();
    context.addIssue({ code: 'custom', message: parsed.message, path: parsed.row === null ? [] : [parsed.row - 1] });
    return z.NEVER;
  });

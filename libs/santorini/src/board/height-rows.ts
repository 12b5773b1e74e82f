import { quote, z } from '@outflank/rules';
import { LARGEST_SIDE, SMALLEST_SIDE } from './space';

const ROW = `^[0-3]{${SMALLEST_SIDE},${LARGEST_SIDE}}$`;

const row = z.custom<string>((digits) => typeof digits === 'string' && new RegExp(ROW).test(digits), {
  error: ({ input }) =>
    `${quote(input)} is not a row of heights. Write a digit from 0 to 3 for each column, in quotes: '00120'.`,
});

/** A parameter that gives the board's heights: rows of digits, top rank first. */
export const heightRows = z
  .array(row.meta({ type: 'string', pattern: ROW }))
  .min(SMALLEST_SIDE, { abort: true })
  .max(LARGEST_SIDE, { abort: true })
  .refine((rows) => rows.every(({ length }) => length === rows[0]?.length), {
    error: 'Every row must have as many digits as the first.',
    abort: true,
  });

import { quote, z } from '@outflank/rules';
import { NOWHERE, SIDE, spaceOf } from '../board/space';
import { WORKERS_EACH } from '../flow/set-up';

// The parts of an example's board, which is always the usual one.

export const space = z
  .string()
  .trim()
  .toLowerCase()
  .refine((name) => spaceOf(name) !== NOWHERE, {
    error: ({ input }) => `${quote(input)} is not a space. Write one from a1 to e5.`,
  });

const row = z.custom<string>((digits) => typeof digits === 'string' && /^[0-3]{5}$/.test(digits), {
  error: ({ input }) => `${quote(input)} is not a row of heights. Write five digits from 0 to 3, in quotes: '00120'.`,
});

export const heightRows = z.array(row.meta({ type: 'string', pattern: '^[0-3]{5}$' })).length(SIDE);

export const team = z.array(space).max(WORKERS_EACH);

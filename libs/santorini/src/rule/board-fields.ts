import { quote, z } from '@outflank/rules';
import { extentOf, NOWHERE, SpaceGrid } from '../board/space';
import { WORKERS_EACH } from '../flow/set-up';
import { WIDEST } from '../setting';

// The parts of an example's board, which is its variant's.

export const space = z
  .string()
  .trim()
  .toLowerCase()
  .refine((name) => SpaceGrid.sized(WIDEST.size).spaceOf(name) !== NOWHERE, {
    error: ({ input }) => `${quote(input)} is not a space. The largest board runs from ${extentOf(WIDEST.size)}.`,
  });

export const team = z.array(space).max(WORKERS_EACH);

import { makeCsv } from '@outflank/analytics';
import { writeOutput } from '../output';

/** In a file of its own, since it loads the database's libraries, which the other formats do not need. */
export function printCsv(rows: readonly (readonly unknown[])[]): Promise<void> {
  return writeOutput([makeCsv(rows)], undefined);
}

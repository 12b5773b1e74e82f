import { makeCsv } from '@outflank/analytics';
import { writeOutput } from '../output';

/** Apart from the command, since it loads the server's libraries, which the other formats need not wait for. */
export function printCsv(rows: readonly (readonly unknown[])[]): Promise<void> {
  return writeOutput([makeCsv(rows)], undefined);
}

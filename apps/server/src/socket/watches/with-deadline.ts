import { DatabaseUnavailable } from '@outflank/database';

const DEADLINE_MS = 15_000;

/** TCP can take a quarter of an hour to notice that a server has vanished, and every watch would wait as long. */
export function withDeadline<Value>(read: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DatabaseUnavailable()), DEADLINE_MS);
    void read.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

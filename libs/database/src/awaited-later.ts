/** For a query that runs while other work goes on: its failure does not count as unhandled in the meantime. */
export function awaitedLater<T>(work: Promise<T>): Promise<T> {
  work.catch(() => undefined);
  return work;
}

/** For a promise that is awaited later: a rejection in the meantime does not count as unhandled. */
export function markHandled<T>(work: Promise<T>): Promise<T> {
  work.catch(() => undefined);
  return work;
}

import { useEffect, useState } from 'react';

const PAGE_MS = 10_000;

export interface Page<T> {
  readonly items: readonly T[];
  /** Such as `2 of 9`. Empty where one page holds everything. */
  readonly label: string;
}

/** Shows a long list a page at a time, in turn, since nobody scrolls a projector. */
export function usePages<T>(items: readonly T[], size: number): Page<T> {
  const count = Math.max(1, Math.ceil(items.length / size));
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    if (count === 1) return undefined;
    const timer = setInterval(() => setTurn((last) => (last + 1) % count), PAGE_MS);
    return () => clearInterval(timer);
  }, [count]);
  const index = turn % count;
  return { items: items.slice(index * size, (index + 1) * size), label: count > 1 ? `${index + 1} of ${count}` : '' };
}

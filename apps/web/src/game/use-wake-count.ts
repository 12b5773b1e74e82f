import { useWindowEvent } from '@mantine/hooks';
import { useReducer } from 'react';

/** Counts the moments at which an open connection may have died, or a new one may work again. */
export function useWakeCount(): number {
  const [count, wake] = useReducer((before: number) => before + 1, 0);
  useWindowEvent('online', wake);
  useWindowEvent('offline', wake);
  useWindowEvent('visibilitychange', () => document.hidden || wake());
  return count;
}

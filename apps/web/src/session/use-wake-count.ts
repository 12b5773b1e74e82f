import { useSyncExternalStore } from 'react';
import { ObservedValue } from './observed-value';

const count = new ObservedValue(0);
const wake = (): void => count.set(count.get() + 1);
addEventListener('online', wake);
addEventListener('offline', wake);
addEventListener('visibilitychange', () => document.hidden || wake());

/** Counts the moments at which an open connection may have died, or a new one may work again. */
export const useWakeCount = (): number => useSyncExternalStore(count.subscribe, count.get);

import { useSyncExternalStore } from 'react';
import { ObservedValue } from './observed-value';

function read<T>(key: string, initial: T): T {
  try {
    return (JSON.parse(localStorage.getItem(key) ?? 'null') as T | null) ?? initial;
  } catch {
    return initial;
  }
}

/** A value that this browser keeps, and that its tabs share. Where storage is refused, it lasts as long as the page. */
export class StoredValue<T> extends ObservedValue<T> {
  private readonly key: string;

  constructor(name: string, initial: T) {
    const key = `outflank.${name}`;
    super(read(key, initial));
    this.key = key;
    addEventListener('storage', (changed) => {
      if (changed.key === null || changed.key === key) super.set(read(key, initial));
    });
  }

  override set(value: T): void {
    try {
      localStorage.setItem(this.key, JSON.stringify(value));
    } catch {
      // Storage was refused. The value is still kept in memory.
    }
    super.set(value);
  }
}

export const useStored = <T>({ subscribe, get }: StoredValue<T>): T => useSyncExternalStore(subscribe, get);

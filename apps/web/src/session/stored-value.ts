import { useSyncExternalStore } from 'react';

/** A value that this browser keeps, and that its tabs share. Where storage is refused, it lasts as long as the page. */
export class StoredValue<T> {
  private readonly key: string;
  private readonly listeners = new Set<() => void>();
  private value: T;

  constructor(
    name: string,
    private readonly initial: T,
  ) {
    this.key = `outflank.${name}`;
    this.value = this.read();
    addEventListener('storage', ({ key }) => {
      if (key === null || key === this.key) this.change(this.read());
    });
  }

  readonly get = (): T => this.value;

  set(value: T): void {
    try {
      localStorage.setItem(this.key, JSON.stringify(value));
    } catch {
      // Storage was refused. The value is still kept in memory.
    }
    this.change(value);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  private change(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  private read(): T {
    try {
      return (JSON.parse(localStorage.getItem(this.key) ?? 'null') as T | null) ?? this.initial;
    } catch {
      return this.initial;
    }
  }
}

export const useStored = <T>({ subscribe, get }: StoredValue<T>): T => useSyncExternalStore(subscribe, get);

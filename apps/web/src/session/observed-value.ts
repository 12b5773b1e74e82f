/** A value outside React that tells of its changes, for `useSyncExternalStore`. */
export class ObservedValue<T> {
  private readonly listeners = new Set<() => void>();

  constructor(private value: T) {}

  get isObserved(): boolean {
    return this.listeners.size > 0;
  }

  readonly get = (): T => this.value;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  set(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }
}

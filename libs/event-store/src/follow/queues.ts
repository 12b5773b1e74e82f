/** Runs the work on each key one piece at a time. */
export class Queues<Shared> {
  private readonly tails = new Map<string, Promise<unknown>>();
  private readonly waiting = new Map<string, Promise<Shared>>();

  run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const result = (this.tails.get(key) ?? Promise.resolve()).then(work);
    const forget = (): void => {
      if (this.tails.get(key) === tail) this.tails.delete(key);
    };
    const tail: Promise<void> = result.then(forget, forget);
    this.tails.set(key, tail);
    return result;
  }

  /** Callers share a run, but never one that began before they called, whose answer could be stale. */
  share(key: string, work: () => Promise<Shared>): Promise<Shared> {
    const known = this.waiting.get(key);
    if (known) return known;
    const result = this.run(key, () => {
      this.waiting.delete(key);
      return work();
    });
    this.waiting.set(key, result);
    return result;
  }
}

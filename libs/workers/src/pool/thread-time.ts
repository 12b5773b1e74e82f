export interface Usage {
  readonly owner: string;
  readonly since: number;
}

/**
 * How much thread time each owner has had, as start-time fair queuing counts it. An owner who was away starts level
 * with the others, so time cannot be saved up.
 */
export class ThreadTime {
  private readonly usedMs = new Map<string, number>();
  private readonly running = new Set<Usage>();
  /** What the owner who was served last had used by then. */
  private levelMs = 0;

  /** Includes the tasks that are still running. */
  usedBy(owner: string, now: number): number {
    return this.runningFor(owner).reduce((total, { since }) => total + now - since, this.settledBy(owner));
  }

  threadsOf(owner: string): number {
    return this.runningFor(owner).length;
  }

  start(owner: string): Usage {
    this.levelMs = this.settledBy(owner);
    this.usedMs.set(owner, this.levelMs);
    const usage = { owner, since: performance.now() };
    this.running.add(usage);
    return usage;
  }

  finish(usage: Usage): void {
    const { owner, since } = usage;
    this.running.delete(usage);
    this.usedMs.set(owner, (this.usedMs.get(owner) ?? 0) + performance.now() - since);
    for (const [each, ms] of this.usedMs)
      if (ms <= this.levelMs && this.threadsOf(each) === 0) this.usedMs.delete(each);
  }

  /** For when nobody waits: time that was taken from no one is not held against its owner. */
  forgetIfIdle(): void {
    if (this.running.size === 0) this.usedMs.clear();
  }

  private settledBy(owner: string): number {
    return Math.max(this.levelMs, this.usedMs.get(owner) ?? 0);
  }

  private runningFor(owner: string): Usage[] {
    return [...this.running].filter((usage) => usage.owner === owner);
  }
}

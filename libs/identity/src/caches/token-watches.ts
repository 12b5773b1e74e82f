import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Caller } from '../tokens/caller';
import type { LookupCache } from './lookup-cache';

export type OnTokenEnd = (why: 'revoked' | 'suspended') => void;

const CHECKED_AT_ONCE = 250;

/** Tells the holders of open connections when their tokens stop working. */
export class TokenWatches {
  private readonly byHash = new Map<string, Set<{ onEnd: OnTokenEnd }>>();
  private readonly due = new Set<string>();
  private isChecking = false;

  constructor(private readonly callers: LookupCache<Caller>) {
    callers.onInvalidate((hashes) => {
      for (const hash of hashes === 'all' ? this.byHash.keys() : hashes) if (this.byHash.has(hash)) this.due.add(hash);
      this.checkDue();
    });
  }

  add(hash: string, onEnd: OnTokenEnd): () => void {
    const watch = { onEnd };
    const watches = this.byHash.get(hash) ?? new Set();
    this.byHash.set(hash, watches.add(watch));
    // The token may have ended since its holder was identified.
    this.due.add(hash);
    this.checkDue();
    return () => {
      if (!watches.delete(watch) || watches.size > 0) return;
      this.byHash.delete(hash);
      this.due.delete(hash);
    };
  }

  /** A token whose lookup fails stays due, for the next call. */
  checkDue(): void {
    if (this.isChecking || this.due.size === 0) return;
    this.isChecking = true;
    void this.checkInBatches();
  }

  private async checkInBatches(): Promise<void> {
    let isAnswered = true;
    while (isAnswered && this.due.size > 0) {
      const checks: Promise<boolean>[] = [];
      for (const hash of this.due) {
        this.due.delete(hash);
        if (checks.push(this.check(hash)) === CHECKED_AT_ONCE) break;
      }
      isAnswered = (await Promise.all(checks)).every(Boolean);
      await nextTurn();
    }
    this.isChecking = false;
  }

  private check(hash: string): Promise<boolean> {
    return this.callers.get(hash).then(
      (caller) => {
        if (!caller || caller.suspended) this.end(hash, caller ? 'suspended' : 'revoked');
        return true;
      },
      () => {
        this.due.add(hash);
        return false;
      },
    );
  }

  private end(hash: string, why: Parameters<OnTokenEnd>[0]): void {
    const watches = this.byHash.get(hash);
    if (!watches) return;
    this.byHash.delete(hash);
    for (const watch of watches) if (watches.delete(watch)) watch.onEnd(why);
  }
}

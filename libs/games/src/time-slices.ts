import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 4;

/** Shares the event loop between one long job and the moves of live games. */
export class TimeSlices {
  private earlierMs = 0;
  private sliceStart = performance.now();

  /** The job's own running time, without the time that it yielded. */
  get spentMs(): number {
    return this.earlierMs + performance.now() - this.sliceStart;
  }

  /** Call it between steps. */
  async yieldIfDue(): Promise<void> {
    if (performance.now() - this.sliceStart < SLICE_MS) return;
    this.earlierMs = this.spentMs;
    await nextTurn();
    this.sliceStart = performance.now();
  }
}

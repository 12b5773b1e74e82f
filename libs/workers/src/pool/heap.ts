import type { ResourceLimits } from 'node:worker_threads';

/** Node gives a full heap 16 MB more while it ends the thread. A collection that promotes more aborts the process. */
const YOUNG_MB = 12;

export const heapLimits = (memoryMb: number): ResourceLimits => ({
  maxOldGenerationSizeMb: memoryMb,
  maxYoungGenerationSizeMb: YOUNG_MB,
});

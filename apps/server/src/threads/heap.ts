import type { ResourceLimits } from 'node:worker_threads';
import { codeOf } from '@outflank/catalogue';

/** Node lends a full heap 16 MB in which to end its thread. A collection that promotes more aborts the whole process. */
const YOUNG_MB = 12;

export const heapOf = (memoryMb: number): ResourceLimits => ({
  maxOldGenerationSizeMb: memoryMb,
  maxYoungGenerationSizeMb: YOUNG_MB,
});

export const isOutOfMemory = (error: unknown): boolean => codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY';

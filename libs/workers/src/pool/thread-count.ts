import { availableParallelism, totalmem } from 'node:os';

/** Node 20 counts the host's cores even under a container's CPU limit, so the count is bounded. */
const MAX_THREADS = 16;

/** One thread a core, as far as the memory of the machine or its container allows each its heap. */
export function threadCount(memoryMb: number): number {
  const bytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(bytes / 2 ** 20 / memoryMb), MAX_THREADS));
}

import { constants, getPriority, setPriority } from 'node:os';

/** Lowers the calling thread's priority, on Linux only: elsewhere a priority belongs to the whole process. */
export function lowerPriority(niceness: number): void {
  if (process.platform !== 'linux') return;
  try {
    setPriority(Math.min(constants.priority.PRIORITY_LOW, getPriority() + niceness));
  } catch {
    // A sandbox may forbid it, and the result of the work is the same.
  }
}

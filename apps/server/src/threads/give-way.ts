import { constants, getPriority, setPriority } from 'node:os';

/** Lowers the calling thread's priority. Only on Linux is a priority a thread's own: elsewhere it would slow the server. */
export function giveWay(niceness: number): void {
  if (process.platform !== 'linux') return;
  try {
    setPriority(Math.min(constants.priority.PRIORITY_LOW, getPriority() + niceness));
  } catch {
    // A sandbox may forbid it, and the work comes out the same.
  }
}

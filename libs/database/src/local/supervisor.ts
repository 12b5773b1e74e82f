import { setTimeout as sleep } from 'node:timers/promises';
import type { LogLine } from './deadline';
import { isRunning } from './processes';

const WATCH_MS = 250;
const RETRY_MS = 1000;

interface SupervisorOptions {
  pid: number;
  /** Gives the id of the new process. */
  restart: () => Promise<number>;
  log: LogLine;
  signal: AbortSignal;
}

/** Keeps Postgres running until aborted, and never rejects. It polls, because an adopted Postgres is not our child. */
export async function keepRunning({ pid, restart, log, signal }: SupervisorOptions): Promise<void> {
  let lastFailure: string | null = null;
  for (;;) {
    try {
      await sleep(lastFailure ? RETRY_MS : WATCH_MS, undefined, { signal, ref: false });
      if (!lastFailure && isRunning(pid)) continue;
      if (!lastFailure) log('The local Postgres has stopped. Starting it again.');
      pid = await restart();
      lastFailure = null;
      log('The local Postgres is running again.');
    } catch (error) {
      if (signal.aborted) return;
      // Digits are ignored in comparing failures, since Postgres's lines have a time and a process id.
      const { message } = error as Error;
      const failure = message.replace(/\d+/g, '');
      if (failure !== lastFailure) log(`${message}\nTrying again every second.`);
      lastFailure = failure;
    }
  }
}

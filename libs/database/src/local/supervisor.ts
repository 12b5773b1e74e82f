import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from './patience';
import { isRunning } from './processes';

const WATCH_MS = 250;
const RETRY_MS = 1000;

interface Supervision {
  pid: number;
  /** Gives the id of the new process. */
  restart: () => Promise<number>;
  log: Log;
  signal: AbortSignal;
}

/** Keeps Postgres running until aborted, and never rejects. It polls, because an adopted Postgres is not our child. */
export async function keepRunning({ pid, restart, log, signal }: Supervision): Promise<void> {
  let complaint: string | null = null;
  for (;;) {
    try {
      await sleep(complaint ? RETRY_MS : WATCH_MS, undefined, { signal, ref: false });
      if (!complaint && isRunning(pid)) continue;
      if (!complaint) log('The local Postgres has stopped. Starting it again.');
      pid = await restart();
      complaint = null;
      log('The local Postgres is running again.');
    } catch (error) {
      if (signal.aborted) return;
      // Postgres stamps its lines with a time and a process id, which make no failure a new one.
      const { message } = error as Error;
      const gist = message.replace(/\d+/g, '');
      if (gist !== complaint) log(`${message}\nTrying again every second.`);
      complaint = gist;
    }
  }
}

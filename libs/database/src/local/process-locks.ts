import { randomBytes, randomInt } from 'node:crypto';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Deadline } from './deadline';
import { inspectProcess } from './processes';

/** Locks between processes: a folder of empty files, each named for its holder. A dead process's file is ignored. */
export class ProcessLocks {
  constructor(private readonly folder: string) {}

  /** Takes a shared lock, and returns the function that releases it. */
  add(): () => void {
    const name = [process.pid, inspectProcess(process.pid)?.startId, randomBytes(4).toString('hex')].join('-');
    const file = join(this.folder, name);
    writeFileSync(file, '');
    return () => rmSync(file, { force: true });
  }

  /** The process id of each holder. Deletes the files of dead processes. */
  holders(): number[] {
    return readdirSync(this.folder).flatMap((name) => {
      const [, pid, startId] = /^(\d+)-(\w+)-\w+$/.exec(name) ?? [];
      if (!pid) return [];
      if (inspectProcess(Number(pid))?.startId === startId) return [Number(pid)];
      rmSync(join(this.folder, name), { force: true });
      return [];
    });
  }

  /**
   * Adds its file before it lists the others, so of two competing processes at least one backs off. A single lock file
   * would have to be taken over from a dead holder, which two processes could do at once.
   */
  tryExclusive(): (() => void) | null {
    const unlock = this.add();
    let alone = false;
    try {
      alone = this.holders().length === 1;
    } finally {
      if (!alone) unlock();
    }
    return alone ? unlock : null;
  }

  async exclusively<T>(deadline: Deadline, work: () => Promise<T>): Promise<T> {
    let unlock;
    while (!(unlock = this.tryExclusive())) {
      deadline.check(`process ${this.holders().join(', ')} to finish starting or stopping the local Postgres`);
      await sleep(randomInt(10, 60));
    }
    try {
      return await work();
    } finally {
      unlock();
    }
  }
}

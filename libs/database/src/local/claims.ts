import { randomBytes, randomInt } from 'node:crypto';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Patience } from './patience';
import { inspectProcess } from './processes';

/** A folder of empty files, each named for a process. A claim ends with its process, however that ends. */
export class Claims {
  constructor(private readonly folder: string) {}

  /** Returns the function that withdraws the claim. */
  add(): () => void {
    const name = [process.pid, inspectProcess(process.pid)?.birth, randomBytes(4).toString('hex')].join('-');
    const file = join(this.folder, name);
    writeFileSync(file, '');
    return () => rmSync(file, { force: true });
  }

  /** The process id of each claim. Those of dead processes are swept away. */
  holders(): number[] {
    return readdirSync(this.folder).flatMap((name) => {
      const [, pid, birth] = /^(\d+)-(\w+)-\w+$/.exec(name) ?? [];
      if (!pid) return [];
      if (inspectProcess(Number(pid))?.birth === birth) return [Number(pid)];
      rmSync(join(this.folder, name), { force: true });
      return [];
    });
  }

  /**
   * Claims first and looks second, so of two rivals at least one sees the other and steps back.
   * Unlike a single lock file, this needs no stealing from the dead, which two processes could do at once.
   */
  addAlone(): (() => void) | null {
    const withdraw = this.add();
    let alone = false;
    try {
      alone = this.holders().length === 1;
    } finally {
      if (!alone) withdraw();
    }
    return alone ? withdraw : null;
  }

  async exclusively<T>(patience: Patience, work: () => Promise<T>): Promise<T> {
    let withdraw;
    while (!(withdraw = this.addAlone())) {
      patience.check(`process ${this.holders().join(', ')} to finish starting or stopping the local Postgres`);
      await sleep(randomInt(10, 60));
    }
    try {
      return await work();
    } finally {
      withdraw();
    }
  }
}

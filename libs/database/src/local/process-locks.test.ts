import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ProcessLocks } from './process-locks';
import { Deadline } from './deadline';

let folder;
let locks;
beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'outflank-locks-'));
  locks = new ProcessLocks(folder);
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

it('ignores a lock whose process id now belongs to another process, and any stray file', () => {
  fs.writeFileSync(join(folder, `${process.pid}-beforeTheReboot-0`), '');
  fs.writeFileSync(join(folder, '.DS_Store'), '');
  locks.add();
  expect(locks.holders()).toEqual([process.pid]);
});

it('has one exclusive holder at a time, also after one has failed', async () => {
  const steps = [];
  const work = async () => {
    steps.push('in');
    await sleep(5);
    steps.push('out');
    throw new Error('failed');
  };
  await Promise.allSettled([1, 2, 3].map(() => locks.exclusively(new Deadline(60, () => {}), work)));
  expect(steps).toEqual(['in', 'out', 'in', 'out', 'in', 'out']);
});

it('names the holder when it gives up waiting', async () => {
  locks.add();
  await expect(locks.exclusively(new Deadline(0, () => {}), async () => {})).rejects.toThrow(`process ${process.pid}`);
});

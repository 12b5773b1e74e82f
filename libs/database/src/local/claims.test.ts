import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Claims } from './claims';
import { Patience } from './patience';

let folder;
let claims;
beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'outflank-claims-'));
  claims = new Claims(folder);
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

it('ignores a claim whose process id now belongs to another process, and any stray file', () => {
  fs.writeFileSync(join(folder, `${process.pid}-beforeTheReboot-0`), '');
  fs.writeFileSync(join(folder, '.DS_Store'), '');
  claims.add();
  expect(claims.holders()).toEqual([process.pid]);
});

it('lets one in at a time, also after one has failed', async () => {
  const steps = [];
  const work = async () => {
    steps.push('in');
    await sleep(5);
    steps.push('out');
    throw new Error('failed');
  };
  await Promise.allSettled([1, 2, 3].map(() => claims.exclusively(new Patience(60, () => {}), work)));
  expect(steps).toEqual(['in', 'out', 'in', 'out', 'in', 'out']);
});

it('names the holder when it gives up waiting', async () => {
  claims.add();
  await expect(claims.exclusively(new Patience(0, () => {}), async () => {})).rejects.toThrow(`process ${process.pid}`);
});

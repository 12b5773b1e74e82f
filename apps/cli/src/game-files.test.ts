import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { LIMITS } from '@outflank/records';
import { TempFile } from '@outflank/unpack';
import { fileOnDisk, copyToTempFile } from './game-files';

const folder = mkdtempSync(join(tmpdir(), 'outflank-files-'));
afterAll(() => rmSync(folder, { recursive: true }));

const textOf = (file) => Buffer.concat([...file.chunks()]).toString();
const LONG = 'f5d6\n'.repeat(30_000);

it('reads a file from its start each time, and finds its neighbour in any letter case', () => {
  writeFileSync(join(folder, 'games'), LONG);
  writeFileSync(join(folder, 'Wthor.Jou'), 'names');
  const file = fileOnDisk(join(folder, 'games'), 'mine/games');
  expect([textOf(file), textOf(file)]).toEqual([LONG, LONG]);
  expect(file.beside('WTHOR.JOU')).toMatchObject({ name: 'mine/Wthor.Jou', size: 5 });
  expect(file.beside('WTHOR.TRN')).toBeNull();
  expect(() => fileOnDisk(folder)).toThrow('it is a folder');
});

it('keeps a stream for several readings, up to the limit on a file', async () => {
  const temp = new TempFile();
  const file = await copyToTempFile(Readable.from([Buffer.from(LONG), Buffer.from('c3')]), temp);
  expect([textOf(file), textOf(file)]).toEqual([`${LONG}c3`, `${LONG}c3`]);
  await expect(copyToTempFile(Readable.from([Buffer.alloc(LIMITS.fileBytes + 1)]), temp)).rejects.toThrow(
    'at most 1 GB',
  );
  temp.remove();
});

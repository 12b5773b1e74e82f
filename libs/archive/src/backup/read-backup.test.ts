import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { schemas } from '../../../../apps/server/src';
import { backupOf, restoreInto } from '../../../../test/backups';
import { createEmptyDatabase, createTestDatabase } from '../../../../test/database';
import { HEADER_FILE, type PackedFile, sumLine, SUMS_FILE } from './format';
import { BadBackup, checkBackup, openBackup } from './read-backup';
import { makeTarball, readTarball } from './tarball';

const PLAYERS = 'players/000001.tsv';

let whole: Buffer;
const files: PackedFile[] = [];
beforeAll(async () => {
  const { database, drop } = await createTestDatabase(schemas);
  await database.pool.query(
    `INSERT INTO players (id, name) SELECT gen_random_uuid(), 'Ada' FROM generate_series(1, 3)`,
  );
  whole = await backupOf(database).finally(drop);
  for await (const file of readTarball(Readable.from([whole]))) files.push(file);
});

const check = async (file: Buffer) => checkBackup(await openBackup(Readable.from([file]), schemas));
const packed = (list: PackedFile[]) => buffer(makeTarball(Readable.from(list), new Date(0)));
const edited = (name: string, edit: (text: string) => string) =>
  files.map((file) => (file.name === name ? { name, bytes: Buffer.from(edit(file.bytes.toString())) } : file));
const withHeader = (fields: object) =>
  edited(HEADER_FILE, (text) => JSON.stringify({ ...JSON.parse(text), ...fields }));
const summedAgain = (list: PackedFile[]) => [
  ...list.slice(0, -1),
  { name: SUMS_FILE, bytes: Buffer.from(list.slice(0, -1).map(sumLine).join('')) },
];

it('accepts a whole backup, also when it has been packed again', async () => {
  expect(files.map(({ name }) => name)).toEqual([HEADER_FILE, PLAYERS, 'import_secret/000001.tsv', SUMS_FILE]);
  await check(whole);
  await check(await packed(files));
});

it.each<[string, () => Buffer | PackedFile[], RegExp]>([
  ['no bytes', () => Buffer.alloc(0), /^is empty/],
  ['text', () => Buffer.from('f5d6c3\n'), /^is not an Outflank backup/],
  ['gzipped text', () => gzipSync('f5d6c3\n'.repeat(200)), /^is not an Outflank backup/],
  ['some other tar file', () => files.slice(1), /^is not an Outflank backup/],
  ['a tar file that ends early', () => files.slice(0, -1), /^is cut off/],
  ['a changed name', () => edited(PLAYERS, (text) => text.replace('Ada', 'Bo')), /checksum of players\/000001.tsv/],
  ['a changed header', () => withHeader({ postgres: 9 }), /checksum of outflank-backup.json/],
  ['a row too many', () => summedAgain(edited(PLAYERS, (text) => text + text)), /players has more than its 3 rows/],
  [
    'a row too few',
    () => summedAgain(edited(PLAYERS, (text) => text.replace(/.*\n/, ''))),
    /players\/000002.tsv should/,
  ],
  ['a file after the sums', () => [...files, files[1]], /goes on after SHA256SUMS/],
  ['a header that is no JSON', () => edited(HEADER_FILE, () => '{'), /outflank-backup.json is not JSON/],
  ['a header with no tables', () => withHeader({ tables: null }), /has a bad "tables"/],
  ['a later format', () => withHeader({ format: 2, outflank: '9.0.0' }), /newer Outflank \(9.0.0\).* format 2/],
  ['a later migration', () => withHeader({ migrations: ['Later1'] }), /newer Outflank \(1.2.3\).* Later1\. Upgrade/],
])('refuses %s', async (_what, make, message) => {
  const made = make();
  await expect(check(Array.isArray(made) ? await packed(made) : made)).rejects.toThrow(message);
});

it('says that a file is cut off, wherever it ends', async () => {
  for (let length = whole.length - 1; length > 0; length -= 23) {
    await expect(check(whole.subarray(0, length))).rejects.toThrow(/^is cut off/);
  }
});

it('notices a flipped bit wherever it changes the content', async () => {
  const content = (file: Buffer) => Promise.resolve(file).then(gunzipSync).then(String, String);
  for (let at = 0; at < whole.length; at += 11) {
    const file = Buffer.from(whole);
    file[at] ^= 1 << (at % 8);
    if ((await content(file)) === (await content(whole))) continue;
    await expect(check(file)).rejects.toThrow(BadBackup);
  }
});

it('leaves a database as it was after a bad file, and blames the file before the row', async () => {
  const { url, drop } = await createEmptyDatabase();
  const badRow = edited(PLAYERS, (text) => `x${text}`);
  try {
    await expect(restoreInto(url, whole.subarray(0, -4))).rejects.toThrow(/^is cut off/);
    await expect(restoreInto(url, await packed(badRow))).rejects.toThrow(/checksum of players/);
    await expect(restoreInto(url, await packed(summedAgain(badRow)))).rejects.toThrow(/Postgres refuses: .* uuid/);
    // It would be refused, had any of them left a player behind.
    await restoreInto(url, whole);
  } finally {
    await drop();
  }
});

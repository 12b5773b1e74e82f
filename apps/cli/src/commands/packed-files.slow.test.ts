import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { zipOf } from '../../../../libs/unpack/test/archives';
import { copiesOf } from '../../../../test/games';
import { startTestServer } from '../../../../test/server';
import { script } from '../../test/terminal';
import { Workspace } from '../../test/workspace';

const PGN = iconv.encode('[Black "Иван"]\n[White "Bo"]\n\n1. f5 d6 1-0\n', 'windows-1251');

let server, workspace;
beforeAll(async () => {
  server = await startTestServer();
  workspace = new Workspace({ DATABASE_URL: server.databaseUrl });
  workspace.save('club.zip', await zipOf({ '2024/a.txt': copiesOf(9, 2), '2024/b.pgn': PGN, README: 'Our games.' }));
  for (const folder of ['some', 'none']) mkdirSync(join(workspace.folder, folder));
});
afterAll(() => workspace.remove().then(server.stop));

it('imports the archives of a folder, names the encoding, and fails for one that it cannot open', async () => {
  workspace.save('some/a', await zipOf({ 'in/b.pgn': PGN, README: 'Our games.' }));
  workspace.save('some/b', gzipSync(copiesOf(9, 2)));
  workspace.save('some/c', 'BZh91AY&SY');
  const { code, stdout } = await workspace.run(['import', 'some', '--encoding', 'cp1251', '--json']);
  expect([code, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      imported: 3,
      skipped: [{ file: 'some/a/README' }],
      encodings: [{ file: 'some/a/in/b.pgn', encoding: 'cp1251' }],
      rejected: [{ file: 'some/c', message: expect.stringContaining('bzip2') }],
    },
  ]);
  expect((await server.database.pool.query('SELECT name FROM players')).rows).toContainEqual({ name: 'Иван' });
});

it('says how to void an import whose encoding was guessed, and guesses none for ASCII', async () => {
  workspace.save(
    'guessed.zip',
    await zipOf({ a: Buffer.concat([Buffer.from('[Date "2024.05.01"]\n'), PGN]), README: 'Ours.' }),
  );
  const { stdout } = await workspace.run(['import', 'guessed.zip']);
  expect(stdout).toMatch(/README: The file is in none of the formats[^.]*\.\n/);
  const [, batch] = /import_batch = '(.*?)'" \| outflank void --misread -/.exec(stdout);
  const stored = `SELECT FROM events WHERE data #>> '{source,batch}' = $1`;
  expect((await server.database.pool.query(stored, [batch])).rowCount).toBe(1);
});

it('fails an import that finds no games', async () => {
  const failed = { code: 1, stdout: expect.stringContaining('No games were found') };
  expect(await workspace.run(['import', 'none'])).toMatchObject(failed);
  expect(await workspace.pipe(await zipOf({ README: 'Our games.' }), ['import', '-'])).toMatchObject(failed);
});

it('names a backup as one', async () => {
  await workspace.run(['backup', 'all.tar.gz']);
  const { code, stdout } = await workspace.run(['import', 'all.tar.gz']);
  expect([code, stdout]).toEqual([1, expect.stringContaining('outflank restore')]);
});

it('converts the games of an archive, and counts --game through its files', async () => {
  const all = await workspace.run(['convert', 'club.zip', '--to', 'transcript']);
  expect(all).toMatchObject({ code: 0, stdout: `${copiesOf(9, 2)}f5d6\n` });
  expect(all.stderr).toMatch(/club.zip\/2024\/b.pgn: Read as windows-1252.*--encoding/);
  const third = await workspace.run(['convert', 'club.zip', '--to', 'pgn', '--game', '3', '--encoding', 'cp1251']);
  expect(third).toMatchObject({ code: 0, stdout: expect.stringContaining('[Black "Иван"]') });
});

it('loads a game of an archive in the terminal', async () => {
  const { stdout, stderr } = await script(workspace, ['load club.zip --game 3 --encoding cp1251']);
  expect(stdout).toContain('Black:  3');
  expect(stderr).toContain('club.zip/2024/b.pgn: Read as cp1251');
});

it.each([['import'], ['convert', '--to', 'pgn']])('refuses an unknown encoding for %s', async (...command) => {
  const { code, stderr } = await workspace.run([...command, 'club.zip', '--encoding', 'base64']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('such as Shift_JIS')]);
});

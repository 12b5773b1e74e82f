import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createEmptyDatabase, query } from '../../../../test/database';
import { Workspace } from '../../test/workspace';

let workspace, source, target, taken;
const path = (name: string) => join(workspace.folder, name);

beforeAll(async () => {
  [source, target] = [await createEmptyDatabase(), await createEmptyDatabase()];
  workspace = new Workspace();
  await workspace.pipe('f5d6\nf5f6e6\n', ['import', '-', '--database-url', source.url]);
  taken = await workspace.run(['backup', workspace.save('b.tar.gz', 'older'), '--json', '--database-url', source.url]);
});
afterAll(() => workspace.remove().then(source.drop).then(target.drop));

it('writes a file that only its owner reads, and that tar opens', () => {
  expect(JSON.parse(taken.stdout)).toMatchObject({ format: 1, rows: { import_secret: 1, api_keys: 0 } });
  expect(statSync(path('b.tar.gz')).mode & 0o777).toBe(0o600);
  expect(String(execFileSync('tar', ['-xzOf', path('b.tar.gz'), 'events/000001.tsv']))).toContain('DiscPlaced');
});

it('keeps an earlier backup when a new one fails', async () => {
  const { url, drop } = await createEmptyDatabase();
  const failed = await workspace.run(['backup', workspace.save('kept', 'older'), '--database-url', url]).finally(drop);
  expect(failed).toMatchObject({ code: 1, stderr: expect.stringContaining('nothing to back up') });
  expect(readFileSync(path('kept'), 'utf8')).toBe('older');
});

it.each(['backup other.tar.gz', 'verify', 'rebuild', 'export games', 'keys list', 'keys revoke some-id'])(
  '%s refuses a data directory with no database, and makes none',
  async (command) => {
    expect(await workspace.run([...command.split(' '), '--data-dir', 'mistyped'])).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(/^error: There is no database in \S+mistyped\. /),
    });
    expect(readdirSync(workspace.folder)).not.toContain('mistyped');
  },
);

it('checks a file without making a database', async () => {
  const cut = workspace.save('cut.tar.gz', readFileSync(path('b.tar.gz')).subarray(0, -20));
  expect(await workspace.run(['restore', 'b.tar.gz', '--dry-run'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^b.tar.gz is whole: \d+ events, /),
  });
  expect(await workspace.run(['restore', cut, '--dry-run'])).toMatchObject({
    code: 1,
    stderr: 'error: cut.tar.gz is cut off: it ends before the backup does.\n',
  });
  expect(await workspace.run(['restore', 'none'])).toMatchObject({
    code: 2,
    stderr: 'error: Cannot read none: there is no such file.\n',
  });
  expect(readdirSync(workspace.folder)).not.toContain('data');
});

it('restores from a pipe, and rebuilds the lobby and analytics', async () => {
  const backup = workspace.start(['backup', '-', '--database-url', source.url]);
  const restore = workspace.start(['restore', '-', '--json', '--database-url', target.url]);
  // The workspace reads output as UTF-8, which would spoil these bytes.
  backup.child.stdout.setEncoding('latin1').on('data', (text) => restore.child.stdin.write(text, 'latin1'));
  expect(await backup.ended).toMatchObject({ code: 0 });
  restore.child.stdin.end();
  const { stdout, stderr } = await restore.ended;
  expect(stderr).toContain(`Erasures and revocations since ${JSON.parse(stdout).takenAt} are undone`);
  expect(JSON.parse(stdout)).toMatchObject({
    dryRun: false,
    rows: JSON.parse(taken.stdout).rows,
  });

  const counts = 'SELECT (SELECT count(*) FROM lobby_games) AS listed, (SELECT count(*) FROM analytics.moves) AS moves';
  expect(await query(target.url, counts)).toEqual([{ listed: '2', moves: '5' }]);
});

import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { copiesOf, gamesInLog, until } from '../../../../test/games';
import { ADMIN_TOKEN, startTestServer } from '../../../../test/server';
import { script } from '../../test/terminal';
import { Workspace } from '../../test/workspace';

describe('outflank import', () => {
  let server, workspace;
  beforeEach(async () => {
    server = await startTestServer();
    workspace = new Workspace({ DATABASE_URL: server.databaseUrl });
  });
  afterEach(() => workspace.remove().then(server.stop));

  const inWorkspace = (path: string) => join(workspace.folder, path);

  it('walks a folder in order, past hidden entries and loops, and says where a game went wrong', async () => {
    mkdirSync(inWorkspace('club/old'), { recursive: true });
    symlinkSync('..', inWorkspace('club/old/loop'));
    symlinkSync('nowhere', inWorkspace('club/lost'));
    workspace.save('club/.hidden', copiesOf(2, 1));
    workspace.save('club/notes.md', 'Bring a board.\n');
    workspace.save('club/old/b.txt', `${copiesOf(3, 1)}f5d6a1\n`);
    workspace.save('club/a\u001b[2J.txt', `${copiesOf(9, 2)}f5f5\n`);

    const { code, stdout, stderr } = await workspace.run(['import', 'club']);
    expect([code, ...stdout.split('\n')]).toEqual([
      1,
      'Files with no games:',
      expect.stringMatching(/^ {2}club\/notes.md: The file is in none/),
      '',
      'Rejected:',
      expect.stringContaining('  club/a\\u001b[2J.txt: game 3, line 3, ply 2: '),
      expect.stringContaining('  club/old/b.txt: game 2, line 2, ply 3: '),
      '',
      '3 imported, 0 already there, 2 rejected.',
      'Analytics catch up in the background on a running server.',
      '',
    ]);
    expect(stderr).toContain('Left out club/lost');
  });

  it('reads standard input and a named pipe, and stores nothing in a dry run', async () => {
    execFileSync('mkfifo', [inWorkspace('pipe')]);
    const [{ code, stdout }] = await Promise.all([
      workspace.pipe(copiesOf(9, 2), ['import', '-', 'pipe', '--dry-run', '--json']),
      writeFile(inWorkspace('pipe'), copiesOf(4, 1)),
    ]);
    expect([code, JSON.parse(stdout)]).toMatchObject([0, { dryRun: true, imported: 3, duplicates: 0, rejected: [] }]);
    expect(await gamesInLog(server)).toEqual({ begun: 0, ended: 0 });
  });

  it('stores nothing when one of its paths is missing', async () => {
    expect(await workspace.run(['import', workspace.save('a.txt', copiesOf(9, 1)), 'b.txt'])).toEqual({
      code: 2,
      stdout: '',
      stderr: 'error: Cannot read b.txt: there is no such file.\n',
    });
    expect(await gamesInLog(server)).toEqual({ begun: 0, ended: 0 });
  });

  it('leaves whole games after Ctrl-C and after a kill, and is finished by running it again', async () => {
    const total = 4000;
    const call = ['import', workspace.save('many.txt', copiesOf(9, total)), '--json'];
    const cutShort = async (signal: NodeJS.Signals) => {
      const { begun: before } = await gamesInLog(server);
      const running = workspace.start(call);
      await until(async () => (await gamesInLog(server)).begun > before);
      return running.stop(signal);
    };

    const interrupted = await cutShort('SIGINT');
    const { imported } = JSON.parse(interrupted.stdout);
    expect(interrupted).toMatchObject({ code: 1, stderr: expect.stringContaining('run the same command again') });
    expect(await gamesInLog(server)).toEqual({ begun: imported, ended: imported });

    await cutShort('SIGKILL');
    const { begun, ended } = await gamesInLog(server);
    expect([begun < total, ended]).toEqual([true, begun]);

    const { code, stdout } = await workspace.run(call);
    const last = JSON.parse(stdout);
    expect([code, last.imported + last.duplicates, last.duplicates >= begun]).toEqual([0, total, true]);
    const verified = JSON.parse((await workspace.run(['verify', '--json'])).stdout);
    expect(verified).toMatchObject({ games: total, skipped: 0, mismatches: [] });
  });

  it('brings games that the terminal replays, with no players, a recorded result and a voiding', async () => {
    await workspace.pipe('[Result "40-24"]\n\n1. f5 d6\n', ['import', '-']);
    const [{ id }] = (await server.get('/v1/games')).games;
    await server.post(`/v1/games/${id}/void`, ADMIN_TOKEN);
    const { stdout } = await script(workspace, [`replay ${id}`], ['--url', server.url]);
    expect(stdout).toContain('(unknown)');
    expect(stdout).toContain('An admin voids the game.');
    expect(stdout).toContain('Game over: Black wins as recorded, 40 to 24. It does not count.');
  });
});

it('shares the local database with a running server, whose lobby then has the games', async () => {
  const workspace = new Workspace();
  try {
    const { url } = await workspace.serve();
    expect(await workspace.pipe(copiesOf(9, 2), ['import', '-'])).toMatchObject({
      code: 0,
      stdout: '2 imported, 0 already there, 0 rejected.\nAnalytics catch up in the background on a running server.\n',
    });
    expect(await (await fetch(`${url}/v1/games?origin=import`)).json()).toHaveProperty('games.length', 2);
  } finally {
    await workspace.remove();
  }
});

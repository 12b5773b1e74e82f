import { version } from '../../../package.json';
import { Workspace } from '../test/workspace';

describe('outflank', () => {
  const workspace = new Workspace();
  afterAll(() => workspace.remove());

  it('prints its version alone', async () => {
    expect(await workspace.run(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  });

  it('lists its commands without loading the server', async () => {
    const { code, stdout, stderr } = await workspace.run(['--help'], { NODE_DEBUG: 'module' });
    expect(code).toBe(0);
    expect(stdout).toMatch(/serve.*keys.*db-url/s);
    expect(stderr).toContain('node_modules/commander');
    expect(stderr).not.toMatch(/node_modules\/(@nestjs|typeorm)/);
  });

  it("shows a command's flags", async () => {
    expect((await workspace.run(['help', 'serve'])).stdout).toContain('--port');
  });

  it('answers no command with its usage and exit code 2', async () => {
    expect(await workspace.run([])).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining('Usage:') });
  });

  it.each([
    [['serv'], "error: unknown command 'serv' (Did you mean serve?)"],
    [['\u001b[2J'], "error: unknown command '\\u001b[2J'"],
    [['serve', '--port', 'http'], 'error: --port must be a whole number from 0 to 65535, but is "http".'],
    [['serve', '--db=postgres://ada:secret@db/games'], "error: unknown option '--db=postgres://ada:***@db/games'"],
  ])('answers the usage error %j with one line and exit code 2', async (args, line) => {
    expect(await workspace.run(args)).toEqual({ code: 2, stdout: '', stderr: `${line}\n` });
  });

  it('ends quietly when the reader of its output has gone', async () => {
    const { child, ended } = workspace.start(['--help']);
    child.stdout.destroy();
    expect(await ended).toMatchObject({ code: 0, stderr: '' });
  });
});

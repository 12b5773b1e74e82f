import { OutflankClient } from '@outflank/client';
import { openTerminal, script } from '../../../test/terminal';
import { Workspace } from '../../../test/workspace';

jest.setTimeout(120_000);

const TOKEN = 'admin-token-for-the-terminal-0123456789';
const workspace = new Workspace({ OUTFLANK_ADMIN_TOKEN: TOKEN });
let url: string;
let admin: OutflankClient;
beforeAll(async () => {
  ({ url } = await workspace.serve());
  admin = new OutflankClient({ url, token: TOKEN });
});
afterAll(() => workspace.remove());

it('tells a suspended player so, and does not advise dropping their token', async () => {
  const { id, token } = await admin.players.register('Ada');
  await admin.players.suspend(id);
  const { stderr } = await script(workspace, ['new # barred'], ['--url', url, '--token', token]);
  expect(stderr).toContain('An admin has suspended this player.');
  expect(stderr).not.toContain('Leave out');
});

it('says that a session has ended in a game, and that the next game is a new player', async () => {
  const terminal = openTerminal(workspace, ['--url', url, '--name', 'Bo']);
  terminal.type('new # ending');
  await terminal.sees('join ending');
  const [bo] = (await admin.players.search({ name: 'Bo' })).players;
  await admin.players.replaceToken(bo.id);
  for (const line of ['leave', 'new # afresh']) terminal.type(line);
  await terminal.sees('join afresh');
  terminal.child.stdin.end();
  const { stderr } = await terminal.ended;
  expect(stderr).toContain('its session was ended');
  expect(stderr).toContain('no longer knows your token for Bo, so you are a new player');
});

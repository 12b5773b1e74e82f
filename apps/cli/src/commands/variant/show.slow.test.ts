import { ADMIN_TOKEN, startTestServer } from '../../../../../test/server';
import { Workspace } from '../../../test/workspace';

const workspace = new Workspace();
let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(async () => {
  await server.stop();
  await workspace.remove();
});

const flags = () => ['--url', server.url, '--token', ADMIN_TOKEN];
const show = (...args) => workspace.run(['variant', 'show', ...args, ...flags()]);
const publish = (text) => workspace.pipe(text, ['variant', 'publish', '-', ...flags()]);

it('gives back the text of each revision exactly, and only with a token', async () => {
  const text = '# \u001b[31mRed\tnote\nname:   noted\n\nextends: "mini"  # no line end';
  await publish(text);
  await server.putVariant('child', { extends: 'noted' });
  expect(await show('noted')).toMatchObject({ stdout: text, stderr: '' });
  expect(await publish(`# More.\n${text}`)).toMatchObject({
    stdout: 'Published noted, revision 2.\n',
    stderr: 'Only its comments or layout changed.\n',
  });
  expect((await show('noted', '--revision', '1')).stdout).toBe(text);
  expect((await show('child')).stdout).not.toContain('Its parent');

  const { stdout, stderr } = await workspace.run(['variant', 'show', 'noted', '--url', server.url]);
  expect(stdout).toMatch(/^# Revision 2 of noted, .*\nname: noted\nextends: mini\n$/);
  expect(stderr).toContain('--token');
});

it('changes nothing when a revision with no text is shown and published, and keeps a comment added on the way', async () => {
  await server.putVariant('plain', { extends: 'mini' });
  const { stdout } = await show('plain');
  expect((await publish(stdout)).stdout).toContain('Nothing changed');
  await publish(`${stdout}# Mine.\n`);
  expect((await show('plain')).stdout).toBe('name: plain\nextends: mini\n# Mine.\n');
});

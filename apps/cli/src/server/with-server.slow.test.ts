import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createEmptyDatabase } from '../../../../test/database';
import { Workspace } from '../../test/workspace';

const TINY = 'name: tiny\nextends: standard\nrules:\n  board-size: { rows: 4, columns: 4 }\n';
const PUBLISHED = { code: 0, stdout: 'Published tiny, revision 1.\n' };

let workspace;
let database;
let standIn;
beforeEach(async () => {
  database = await createEmptyDatabase();
  workspace = new Workspace({ DATABASE_URL: database.url });
  workspace.save('tiny.yaml', TINY);
});
afterEach(async () => {
  standIn?.close();
  await workspace.remove();
  await database.drop();
});

const publish = (flags = [], env = {}) => workspace.run(['variant', 'publish', 'tiny.yaml', ...flags], env);

/** Some other program on loopback, which keeps the credentials that it is sent. */
async function listen(status, headers = {}, port = 0) {
  const received = [];
  standIn = createServer((request, response) => {
    received.push(request.headers.authorization);
    response.writeHead(status, headers).end('{}');
  });
  await once(standIn.listen(port, '127.0.0.1'), 'listening');
  return { received, url: `http://127.0.0.1:${standIn.address().port}` };
}

it('works on the local database with no set-up, and leaves it stopped', async () => {
  const local = { DATABASE_URL: '' };
  expect(await publish([], local)).toMatchObject(PUBLISHED);
  expect(existsSync(join(workspace.dataDir, 'postgres/cluster/postmaster.pid'))).toBe(false);
  const server = await workspace.serve(local);
  expect((await fetch(`${server.url}/v1/variants/tiny`)).status).toBe(200);
  expect((await server.stop()).stdout).toContain('New admin token');
  expect(readdirSync(join(workspace.dataDir, 'servers'))).toEqual([]);
});

it("finds the data directory's server, even where this shell does not know its database", async () => {
  const server = await workspace.serve();
  expect(await publish([], { DATABASE_URL: '' })).toMatchObject(PUBLISHED);
  expect((await fetch(`${server.url}/v1/variants/tiny`)).status).toBe(200);
  expect(existsSync(join(workspace.dataDir, 'postgres'))).toBe(false);
});

it("goes to the database if the server's token is unknown, but never to another database", async () => {
  mkdirSync(workspace.dataDir);
  const server = await workspace.serve({ OUTFLANK_ADMIN_TOKEN: 'known-only-to-the-server' });
  expect(await publish([], { DATABASE_URL: '' })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--token'),
  });
  expect(await publish()).toMatchObject(PUBLISHED);
  expect((await fetch(`${server.url}/v1/variants/tiny`)).status).toBe(200);
});

it('sends nothing to what took the port of a killed server', async () => {
  const server = await workspace.serve();
  await server.stop('SIGKILL');
  const { received } = await listen(200, {}, Number(new URL(server.url).port));
  expect(await publish()).toMatchObject(PUBLISHED);
  expect(received).toEqual([]);
});

it('needs a token for a given address, even that of its own server', async () => {
  const { url } = await workspace.serve();
  const OUTFLANK_TOKEN = readFileSync(join(workspace.dataDir, 'admin-token'), 'utf8');
  expect(await publish(['--url', url])).toMatchObject({ code: 1, stderr: expect.stringContaining('needs a token') });
  expect(await publish(['--token', 'wrong'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('does not know'),
  });
  expect(await publish([], { OUTFLANK_URL: `${url}/`, OUTFLANK_TOKEN })).toMatchObject(PUBLISHED);
});

it("keeps this machine's admin token from a given address", async () => {
  mkdirSync(workspace.dataDir);
  writeFileSync(join(workspace.dataDir, 'admin-token'), 'the-token-in-the-file');
  const { url, received } = await listen(200);
  const outcome = await publish(['--url', url], { OUTFLANK_ADMIN_TOKEN: 'the-token-in-the-setting' });
  expect(outcome).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^error: .*not as Outflank does.*\n$/),
  });
  expect(received).toEqual([undefined]);
});

it('follows no redirect, and says when nothing answers', async () => {
  const { url, received } = await listen(307, { location: '/elsewhere' });
  expect((await publish(['--url', url, '--token', 'mine'])).stderr).toContain('redirects to /elsewhere');
  expect(received).toEqual(['Bearer mine']);
  await once(standIn.close(), 'close');
  expect(await publish(['--url', url])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^error: No answer from .*\n$/),
  });
});

it('lets --data-dir win over OUTFLANK_URL and its token', async () => {
  const { url, received } = await listen(200);
  const env = { OUTFLANK_URL: url, OUTFLANK_TOKEN: 'for-that-address' };
  expect(await publish(['--data-dir', workspace.dataDir], env)).toMatchObject(PUBLISHED);
  expect(received).toEqual([]);
});

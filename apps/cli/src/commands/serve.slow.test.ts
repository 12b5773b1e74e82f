import { on, once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';
import { createEmptyDatabase } from '../../../../test/database';
import { Workspace } from '../../test/workspace';

const listKeys = (url, token) => fetch(`${url}/v1/keys`, { headers: { authorization: `Bearer ${token}` } });

describe('outflank serve', () => {
  let database;
  let workspace;
  beforeAll(async () => (database = await createEmptyDatabase()));
  beforeEach(() => (workspace = new Workspace({ DATABASE_URL: database.url })));
  afterEach(() => workspace.remove());
  afterAll(() => database.drop());

  it('prints a new admin token once, and keeps it for its owner alone', async () => {
    const file = join(workspace.dataDir, 'admin-token');
    const first = await (await workspace.serve()).stop();
    const token = readFileSync(file, 'utf8').trim();
    expect(first.stdout).toContain(`shown this once: ${token}\n`);
    expect(statSync(file).mode & 0o777).toBe(0o600);

    const server = await workspace.serve();
    expect((await listKeys(server.url, token)).status).toBe(200);
    expect((await workspace.run(['keys', 'admin-token'])).stdout).toBe(`${token}\n`);
    const { code, stdout, stderr } = await server.stop('SIGINT');
    expect(code).toBe(0);
    expect(stdout).toContain(file);
    expect(stdout + stderr).not.toContain(token);
  });

  it("prints neither a token that it was given nor the database's password", async () => {
    const token = 'a-token-of-my-own-choosing';
    const server = await workspace.serve({ OUTFLANK_ADMIN_TOKEN: token });
    expect((await listKeys(server.url, token)).status).toBe(200);
    const { stdout, stderr } = await server.stop();
    const { host, password } = new URL(database.url);
    expect(stdout).toContain(`Postgres at ${host}/`);
    expect(stdout + stderr).not.toContain(token);
    expect(stdout + stderr).not.toContain(password);
    expect(existsSync(workspace.dataDir)).toBe(false);
  });

  it("prints the machine's addresses under its usual first line, when it listens on them all", async () => {
    const server = await workspace.serve({ HOST: '0.0.0.0' });
    const { stdout } = await server.stop();
    const { hostname, port } = new URL(server.url);
    const own = Object.values(networkInterfaces())
      .flat()
      .filter(({ family, internal }) => family === 'IPv4' && !internal);
    expect(hostname).toBe('0.0.0.0');
    expect(stdout.match(/(?<=Network: +)http\S+/g) ?? []).toEqual(
      own.map(({ address }) => `http://${address}:${port}`),
    );
  });

  it('explains a busy port in one line', async () => {
    const other = createServer().listen(0, '127.0.0.1');
    await once(other, 'listening');
    const { port } = other.address();
    const { code, stderr } = await workspace.run(['serve', '--port', String(port)]).finally(() => other.close());
    expect(code).toBe(1);
    expect(stderr).toMatch(new RegExp(`^error: Port ${port} on 127.0.0.1 is in use\\. .*\n$`));
  });

  it('explains a wrong password in one line', async () => {
    const url = new URL(database.url);
    url.password = 'hunter2';
    const { code, stderr } = await workspace.run(['serve', '--database-url', url.href]);
    expect(code).toBe(1);
    expect(stderr).toMatch(/^error: .*password authentication failed.*\n$/);
    expect(stderr).not.toContain('hunter2');
  });

  it('answers a request that was under way when it was asked to stop', async () => {
    const server = await workspace.serve();
    const headers = { 'content-type': 'application/json', expect: '100-continue' };
    const pending = request(`${server.url}/v1/players`, { method: 'POST', headers, agent: false });
    await once(pending, 'continue');
    const ended = server.stop();
    for await (const [text] of on(server.child.stderr, 'data')) if (text.includes('Stopping')) break;
    const [response] = await once(pending.end('{"name":"Ada"}'), 'response');
    expect(response.resume().statusCode).toBe(201);
    expect((await ended).code).toBe(0);
  });

  it('shares the local database while it runs, and stops it on SIGTERM', async () => {
    const local = { DATABASE_URL: '' };
    const server = await workspace.serve(local);
    const { stdout: url, stderr } = await workspace.run(['db-url'], local);
    expect(stderr).toBe('');
    expect((await fetch(`${server.url}/health/ready`)).status).toBe(200);

    const { code, stdout } = await server.stop();
    expect(code).toBe(0);
    expect(stdout).toContain(`${workspace.dataDir} (local Postgres)`);
    await expect(new Client(url.trim()).connect()).rejects.toMatchObject({ code: 'ECONNREFUSED' });
  });
});

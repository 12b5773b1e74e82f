import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createEmptyDatabase, query } from '../../../test/database';
import { Workspace } from './workspace';

// Postgres then quotes the name that it was given: first in a fault of ours, then in one of its own.
const BREAK_REGISTRATION = `
  CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF NEW.name LIKE '%away' THEN RAISE 'No room' USING ERRCODE = 'disk_full', DETAIL = NEW.name; END IF;
    PERFORM NEW.name::integer;
  END $$;
  CREATE TRIGGER fail BEFORE INSERT ON players FOR EACH ROW EXECUTE FUNCTION fail()`;

let database, workspace;
beforeAll(async () => {
  database = await createEmptyDatabase();
  workspace = new Workspace({ DATABASE_URL: database.url });
});
afterAll(async () => {
  await workspace.remove();
  await database.drop();
});

it('logs every request and failure as JSON with its id, and nothing that is secret or personal', async () => {
  const server = await workspace.serve({ OUTFLANK_LOG_LEVEL: 'debug', OUTFLANK_LOG_FORMAT: 'json' });
  const adminToken = readFileSync(join(workspace.dataDir, 'admin-token'), 'utf8').trim();
  const call = async (id, path, token, body?) => {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json', 'x-request-id': id };
    const request = { method: body ? 'POST' : 'GET', headers: { ...headers, 'idempotency-key': 'Secret-key' } };
    return (await fetch(server.url + path, { ...request, body: JSON.stringify(body) })).json();
  };

  const player = await call('register', '/v1/players', 'Secret-token', { name: 'Secret' });
  const { state } = await call('create', '/v1/games', player.token, { name: 'Secret', seat: 'black' });
  await call('refused', `/v1/games/${state.id}/play`, player.token, { move: 'Secret' });
  await call('search', '/v1/players?name=Secret', adminToken);
  await call('sql', '/v1/analytics/sql', adminToken, { sql: `SELECT 'Secret'::int` });
  for (const path of ['/Secret%0A%7B%7D', '/v1/games/Secret', '/v1/keys?Secret=%'])
    await call('astray', path, 'Secret');

  await query(database.url, BREAK_REGISTRATION);
  const failed = await call('failed', '/v1/players', '', { name: 'Secret"}{"level":"fatal' });
  const away = await call('away', '/v1/players', '', { name: 'Secret away' });
  expect([failed, away]).toMatchObject([
    { status: 500, requestId: 'failed' },
    { status: 503, requestId: 'away' },
  ]);

  const { stdout, stderr } = await server.stop();
  for (const secret of ['Secret', player.token, adminToken, new URL(database.url).password]) {
    expect(stdout + stderr).not.toContain(secret);
  }
  const lines = stderr.trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toEqual(
    expect.arrayContaining(
      [
        { level: 'debug', requestId: 'refused', status: 422, gameId: state.id, callerId: player.id },
        { level: 'debug', requestId: 'search', method: 'GET', route: '/v1/players', address: '127.0.0.1' },
        { level: 'error', requestId: 'failed', stack: expect.stringContaining('for type integer: ***') },
        { level: 'warn', requestId: 'away', msg: expect.stringContaining('No room') },
        { level: 'info', msg: expect.stringContaining(`has started on ${server.url}`) },
        { level: 'info', msg: 'Stopping on SIGTERM.' },
      ].map((entry) => expect.objectContaining(entry)),
    ),
  );
});

it('by default logs no request, limits rates, and believes no X-Forwarded-For', async () => {
  const server = await workspace.serve();
  let status = 401;
  for (let tries = 0; status === 401 && tries < 1000; tries++) {
    const response = await fetch(`${server.url}/v1/keys`, { headers: { 'x-forwarded-for': `2001:db8:${tries}::1` } });
    ({ status } = (await response.json()) as { status: number });
  }
  expect(status).toBe(429);
  const { stderr } = await server.stop();
  expect(stderr).toContain('X-Forwarded-For is ignored');
  expect(stderr).not.toContain('/v1/keys');
});

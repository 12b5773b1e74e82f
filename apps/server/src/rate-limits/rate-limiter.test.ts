import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';
import { BY_ADDRESS, BY_CALLER, MOVE_ROUTES, NEVER_LIMITED, RATES, STREAM_ROUTE } from './rates';

const WIPE_OUT = ['f5', 'd6', 'c5', 'f6', 'e7', 'f4', 'g5', 'e6', 'e3'];
const MADE_UP = `ofp_${'x'.repeat(43)}`;

// Nothing comes back with time while a test runs, however slow the machine.
const few = (name, burst) => ({ [name]: { ...RATES[name], burst, perMinute: 0.01 } });
const rates = { ...RATES, ...few('requests', 25), ...few('failed-authentication', 3), ...few('games', 1) };
const rateLimits = {
  rates: { ...rates, ...few('players', 3), ...few('pictures', 2) },
  callersPerAddress: 2,
  streamsPerAddress: 2,
};

let server;
let addresses = 0;
beforeAll(async () => (server = await startTestServer({ rateLimits, trustedProxies: ['loopback'] })));
afterAll(() => server.stop());

/** A client at an address of its own, behind a proxy. */
function visitor() {
  const from = { 'x-forwarded-for': `192.0.2.${++addresses}` };
  const call = (method, path, token?, body?, headers?) =>
    server.call(method, path, { token, body, headers: { ...from, ...headers } });
  return {
    from,
    call,
    register: async () => (await call('POST', '/v1/players', undefined, { name: 'Ada' })).body,
    create: (token) => call('POST', '/v1/games', token, { seat: 'black' }),
    async statuses(count, ...request: Parameters<typeof call>) {
      const statuses = [];
      while (statuses.length < count) statuses.push((await call(...request)).status);
      return statuses;
    },
  };
}

it('refuses an address that asks too much before it asks who is calling, but never a probe or a preflight', async () => {
  const { call, statuses } = visitor();
  expect(await statuses(25, 'GET', '/v1/bots')).not.toContain(429);
  const refused = await call('GET', '/v1/keys', MADE_UP);
  expect(refused).toMatchObject(problem(429, 'rate-limited'));
  expect(refused.headers).toMatchObject({
    'retry-after': String(refused.body.retryAfter),
    'access-control-allow-origin': '*',
  });
  expect(refused.body.retryAfter).toBeGreaterThan(5000);
  expect(await statuses(1, 'GET', '/nothing')).toEqual([429]);

  for (const path of NEVER_LIMITED) expect(await statuses(1, 'GET', path)).toEqual([200]);
  expect(await statuses(1, 'OPTIONS', '/v1/games')).toEqual([204]);
  expect(await visitor().statuses(1, 'GET', '/v1/bots')).toEqual([200]);
  expect((await visitor().call('GET', '/metrics')).text).toContain('outflank_rate_limited_total{limit="requests"} 2');
});

it('counts new players by address, whatever the token or the spelling of the path', async () => {
  const { call, statuses } = visitor();
  expect(await statuses(4, 'POST', '/v1/players', undefined, { name: 'Ada' })).toEqual([201, 201, 201, 429]);
  expect((await call('POST', '/v1/%70layers?', MADE_UP, { name: 'Ada' })).status).toBe(429);
});

it('counts new games by caller and by address, and spares an admin', async () => {
  const { create, register } = visitor();
  const [ada, bo, third] = [await register(), await register(), await register()].map(({ token }) => token);
  const statuses = [];
  for (const token of [MADE_UP, MADE_UP, ada, ada, ada, bo, third]) statuses.push((await create(token)).status);
  expect(statuses).toEqual([401, 401, 201, 429, 429, 201, 429]);
  expect((await visitor().create(ada)).body.detail).toMatch(/^Too many new games from you\. Try again in \d+ s\.$/);
  expect(await visitor().statuses(3, 'POST', '/v1/games', ADMIN_TOKEN)).toEqual([201, 201, 201]);
});

it('counts a rematch as a new game', async () => {
  const { call, create, register } = visitor();
  const { token } = await register();
  const path = `/v1/games/${(await create(token)).body.state.id}`;
  for (const action of ['join', 'resign']) await call('POST', `${path}/${action}`, token);
  expect((await call('POST', `${path}/rematch`, token)).body.detail).toMatch(/^Too many new games from you/);
});

it('never stops whoever plays the games that they create, but gives nothing for a retry', async () => {
  const { call, create, register } = visitor();
  const { token } = await register();
  let move;
  for (let games = 0; games < 4; games++) {
    const path = `/v1/games/${(await create(token)).body.state.id}`;
    await call('POST', `${path}/join`, token);
    move = (square) => call('POST', `${path}/play`, token, { move: square }, { 'idempotency-key': square });
    for (const square of WIPE_OUT) expect((await move(square)).status).toBe(200);
  }
  expect((await create(token)).status).toBe(201);
  for (const square of WIPE_OUT) expect((await move(square)).status).toBe(200);
  expect((await create(token)).status).toBe(429);
});

it('stops guesses at the admin token, and locks out nobody who was there with a real one', async () => {
  const [guesser, office] = [visitor(), visitor()];
  const { token } = await guesser.register();
  expect(await guesser.statuses(4, 'GET', '/v1/keys', 'a-guess')).toEqual([401, 401, 401, 429]);
  expect(await guesser.statuses(1, 'GET', '/v1/keys', ADMIN_TOKEN)).toEqual([429]);
  expect(await guesser.statuses(1, 'GET', '/v1/players/me', token)).toEqual([200]);

  await office.call('GET', '/v1/keys', ADMIN_TOKEN);
  expect(await office.statuses(4, 'GET', '/v1/keys', MADE_UP)).toEqual([401, 401, 401, 429]);
  expect(await office.statuses(1, 'GET', '/v1/keys', ADMIN_TOKEN)).toEqual([200]);
});

it('caps the streams of an address, and frees a place when one closes or fails', async () => {
  const { from, create, register, statuses } = visitor();
  const { state } = (await create((await register()).token)).body;
  const follow = () => fetch(`${server.url}/v1/games/${state.id}/stream`, { headers: from });
  const closings = [];
  const watch = (request) => closings.push(new Promise((closed) => request.once('close', closed)));
  server.app.getHttpServer().on('request', watch);

  expect(await statuses(2, 'GET', '/v1/games/nothing/stream')).toEqual([404, 404]);
  await Promise.all(closings);
  const streams = [await follow(), await follow(), await follow()];
  expect(streams.map(({ status }) => status)).toEqual([200, 200, 429]);
  await Promise.all([streams[0].body.cancel(), closings[2]]);
  streams[0] = await follow();
  expect(streams[0].status).toBe(200);

  server.app.getHttpServer().off('request', watch);
  await Promise.all(streams.map(({ body }) => body.cancel()));
});

it('counts pictures and framed replays together, and takes no previews from a visitor who has seen many', async () => {
  const { statuses } = visitor();
  const paths = ['/embed/none', '/embed/none/plies', '/v1/games/none/board.svg', '/v1/variants/none/guide'];
  const answers = [];
  for (const path of paths) answers.push(...(await statuses(1, 'GET', path)));
  expect(answers).toEqual([404, 404, 429, 404]);
});

it('names only routes that exist, and OpenAPI lists 429 wherever it can come', async () => {
  const { paths } = (await visitor().call('GET', '/openapi.json')).body;
  const named = [...BY_ADDRESS.keys(), ...BY_CALLER.keys(), ...[...MOVE_ROUTES].map((route) => `POST ${route}`)];
  for (const operation of [...named, `GET ${STREAM_ROUTE}`]) {
    const [method, url] = operation.split(' ');
    expect(server.app.getHttpAdapter().getInstance().hasRoute({ method, url })).toBe(true);
    // The framed replay is a page, and OpenAPI leaves it out.
    if (url.startsWith('/embed/')) continue;
    expect(paths[url.replace(/:(\w+)/g, '{$1}')][method.toLowerCase()].responses).toHaveProperty('429');
  }
  for (const path of NEVER_LIMITED) expect(paths[path].get.responses).not.toHaveProperty('429');
});

it('has the rates that the docs give', () => {
  const page = readFileSync(join(__dirname, '../../../../docs/client/api.md'), 'utf8').replace(/[ ,]/g, '');
  for (const [name, rate] of Object.entries(RATES)) {
    const figures = `${rate.burst}\\|${rate.perMinute}\\|${'perMove' in rate ? rate.perMove : ''}`;
    expect(page).toMatch(new RegExp(`^\\|\`${name}\`\\|.*\\|${figures}\\|$`, 'm'));
  }
});

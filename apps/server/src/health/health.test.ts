import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server, node, relay, port;
let isSilent = false;
const sockets = new Set();

function cutConnections() {
  for (const socket of sockets) socket.destroy();
  sockets.clear();
}

// The node reaches Postgres through a relay, so that it alone loses its database.
beforeAll(async () => {
  server = await startTestServer();
  const url = new URL(server.databaseUrl);
  const postgres = { host: url.hostname, port: Number(url.port) };
  relay = createServer((client) => {
    const upstream = connect(postgres);
    for (const socket of [client, upstream]) sockets.add(socket.on('error', () => undefined));
    if (!isSilent) client.pipe(upstream).pipe(client);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  ({ port } = relay.address());
  url.host = `127.0.0.1:${port}`;
  node = await server.startNode({}, url.href);
});

afterAll(async () => {
  await server.stop();
  cutConnections();
  relay.close();
});

it('stays live but answers 503 while the database is away, and recovers by itself', async () => {
  const player = await node.player();
  expect(await node.get('/health/ready')).toEqual({ status: 'ok' });

  relay.close();
  cutConnections();
  expect(await node.get('/health/live')).toEqual({ status: 'ok' });
  for (const [path, token] of [['/health/ready'], ['/v1/players/me', player.token], ['/v1/keys', ADMIN_TOKEN]]) {
    const answer = await node.call('GET', path, { token });
    expect(answer).toMatchObject(problem(503, 'unavailable'));
    expect(answer.headers['retry-after']).toBe('1');
  }

  await once(relay.listen(port, '127.0.0.1'), 'listening');
  expect(await node.get('/health/ready')).toEqual({ status: 'ok' });
  expect(await node.get('/v1/players/me', player.token)).toMatchObject({ id: player.id });
});

it('is not ready when the database goes silent', async () => {
  await node.get('/health/ready');
  // A busy pool opens a new connection, which must get no answer either.
  isSilent = true;
  for (const socket of sockets) socket.unpipe();
  const answer = await node.call('GET', '/health/ready');
  isSilent = false;
  cutConnections();
  expect(answer).toMatchObject(problem(503, 'unavailable'));
});

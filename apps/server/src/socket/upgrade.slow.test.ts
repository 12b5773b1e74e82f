import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import { problem, startTestServer } from '../../../../test/server';
import { openSocket } from '../../../../test/socket';

let server;
beforeAll(async () => (server = await startTestServer({ corsOrigins: ['https://club.example'] })));
afterAll(() => server.stop());

const HANDSHAKE = 'Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n';
const KEY = 'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n';

/** Everything that the server sends before it closes the connection. */
async function exchange(text: string): Promise<string> {
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => undefined);
  let answer = '';
  socket.on('data', (bytes) => (answer += bytes)).write(text);
  await new Promise((resolve) => socket.on('close', resolve));
  return answer;
}

it.each(['h2c', 'websocket'])(
  'serves ordinary requests that offer an upgrade to %s, and keeps them alive',
  async (upgrade) => {
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade, 'http2-settings': 'AAMAAABkAAQCAAAAAAIAAAAA' };
    const answers = [];
    for (const [method, path, body] of [
      ['POST', '/v1/players', '{"name":"Ada"}'],
      ['GET', '/v1/variants/standard'],
      ['POST', '/v1/players', '{"name":"Bo"}'],
    ]) {
      const sent = request(server.url + path, { method, agent, headers }).end(body);
      const [response] = await once(sent, 'response');
      const { name } = JSON.parse(Buffer.concat(await response.toArray()).toString());
      answers.push([response.statusCode, name, sent.reusedSocket]);
    }
    agent.destroy();
    expect(answers).toEqual([
      [201, 'Ada', false],
      [200, 'standard', true],
      [201, 'Bo', true],
    ]);
  },
);

it('tells a plain request that the route is a WebSocket', async () => {
  expect(await server.call('GET', '/v1/socket')).toMatchObject(
    problem(400, 'invalid-request', { detail: expect.stringContaining('WebSocket') }),
  );
});

it('refuses a broken handshake with a problem, and closes the connection', async () => {
  const answer = await exchange(`GET /v1/socket HTTP/1.1\r\nHost: a\r\n${HANDSHAKE}\r\n`);
  expect(answer).toMatch(/^HTTP\/1.1 400 .*problem\+json.*Sec-WebSocket-Key/s);
});

it('survives an upgrade that is pipelined behind another request', async () => {
  await exchange(
    `GET /v1/games HTTP/1.1\r\nHost: a\r\n\r\nGET /v1/socket HTTP/1.1\r\nHost: a\r\n${HANDSHAKE}${KEY}\r\n`,
  );
  expect((await openSocket(server)).messages).toMatchObject([{ type: 'welcome' }]);
});

it('takes a game in the URL, and neither a token there nor a bad one in the header', async () => {
  await openSocket(server, { query: '?game=any', headers: { authorization: 'Basic YTpi' } });
  await expect(openSocket(server, { query: '?token=x' })).rejects.toMatchObject(problem(400, 'invalid-request'));
  await expect(openSocket(server, { token: 'wrong' })).rejects.toMatchObject(problem(401, 'unauthenticated'));
});

it("lets in no origin, the server's own and a listed one, and no other", async () => {
  for (const origin of [undefined, server.url, 'https://club.example']) await openSocket(server, { origin });
  for (const origin of ['https://other.example', 'http://127.0.0.1:1', 'null']) {
    await expect(openSocket(server, { origin })).rejects.toMatchObject(problem(403, 'forbidden'));
  }
});

import { gunzipSync, gzipSync } from 'node:zlib';
import { twoPlayers } from '../../../../test/games';
import { startTestServer } from '../../../../test/server';

const GZIP = { 'accept-encoding': 'br, gzip;q=0.5' };

let server, seats, game;
beforeAll(async () => {
  server = await startTestServer({ corsOrigins: ['https://club.example'] });
  seats = await twoPlayers(server);
  game = await server.game(seats);
  while (game.status === 'playing') [game] = await server.play(game, seats, [game.legalMoves[0] ?? 'pass']);
});
afterAll(() => server.stop());

const send = (method, url, headers = {}, payload = undefined) => server.app.inject({ method, url, headers, payload });

describe.each(['events?include=state', 'events?after=45', 'board.svg'])("a game's %s", (path) => {
  const ask = (method, headers) => send(method, `/v1/games/${game.id}/${path}`, headers);

  it('is compressed only for a caller who takes gzip, under the same tag', async () => {
    const packed = await ask('GET', GZIP);
    const { etag, vary } = packed.headers;
    expect(packed.headers).toMatchObject({
      'content-encoding': 'gzip',
      'content-length': String(packed.rawPayload.length),
      vary: 'Origin, Accept-Encoding',
    });
    for (const headers of [{}, { 'accept-encoding': 'identity' }, { 'accept-encoding': 'gzip;q=0' }]) {
      const plain = await ask('GET', headers);
      expect(plain.headers).toMatchObject({ etag, vary });
      expect(plain.headers).not.toHaveProperty('content-encoding');
      expect(gunzipSync(packed.rawPayload).toString()).toBe(plain.body);
      expect(packed.rawPayload.length).toBeLessThan(plain.rawPayload.length / 3);
    }
    expect(server.logs).toEqual([]);
  });

  it('has the same headers for HEAD, and the same tag and Vary in a 304', async () => {
    const { etag, vary, 'content-length': length } = (await ask('GET', GZIP)).headers;
    const [head, held] = [await ask('HEAD', GZIP), await ask('GET', { ...GZIP, 'if-none-match': etag })];
    expect(head).toMatchObject({
      body: '',
      headers: { etag, vary, 'content-encoding': 'gzip', 'content-length': length },
    });
    expect(held).toMatchObject({ statusCode: 304, body: '', headers: { etag, vary } });
    expect(held.headers).not.toHaveProperty('content-encoding');
  });
});

it('leaves small answers, streams, tokens and the answers of commands as they are', async () => {
  const { id } = await server.game(seats);
  const answers = [
    await send('GET', '/health/live', GZIP),
    await send('POST', '/v1/players', GZIP, { name: 'Cy' }),
    await send(
      'POST',
      `/v1/games/${id}/play`,
      { ...GZIP, authorization: `Bearer ${seats.black.token}` },
      { move: 'f5' },
    ),
  ];
  expect(answers.map(({ statusCode }) => statusCode)).toEqual([200, 201, 200]);
  const stream = await server.call('GET', `/v1/games/${game.id}/stream`, { headers: GZIP });
  expect(stream.text).toContain('GameEnded');
  for (const { headers } of [...answers, stream]) expect(headers).not.toHaveProperty('content-encoding');
});

it('compresses a read that is sent by POST', async () => {
  const sql = `SELECT repeat('x', 50000) AS long`;
  const { token } = await server.key('analyst');
  const { headers, body } = await server.call('POST', '/v1/analytics/sql', { token, body: { sql }, headers: GZIP });
  expect([headers['content-encoding'], body.rows]).toEqual(['gzip', [['x'.repeat(50_000)]]]);
});

it('refuses a compressed request', async () => {
  const headers = { 'content-type': 'application/json', 'content-encoding': 'gzip' };
  const { status } = await server.call('POST', '/v1/players', { raw: gzipSync('{"name":"Cy"}'), headers });
  expect(status).toBe(400);
});

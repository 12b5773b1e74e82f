import { catalogueWithout, gameWithBots, twoPlayers, WIPE_OUT } from '../../../../test/games';
import { problem, startTestServer } from '../../../../test/server';

let server, seats, game;
beforeAll(async () => {
  server = await startTestServer();
  seats = await twoPlayers(server);
  game = await server.game(seats, { name: 'a"; filename="b' });
  await server.play(game, seats, WIPE_OUT);
});
afterAll(() => server.stop());

const download = ({ id }, format?: string, { node = server, headers = {} } = {}) =>
  node.call('GET', `/v1/games/${id}/export${format ? `?format=${format}` : ''}`, { headers });

describe('GET /v1/games/:id/export', () => {
  it('gives anyone the game in each format that is listed as written, as a file named by its id', async () => {
    const { formats } = await server.get('/v1/formats');
    for (const { id, extension, mediaType } of formats.filter(({ writes }) => writes)) {
      expect(await download(game, id)).toMatchObject({
        status: 200,
        headers: {
          'content-type': `${mediaType}; charset=utf-8`,
          'content-disposition': `attachment; filename="${game.id}.${extension}"`,
          'x-content-type-options': 'nosniff',
        },
      });
    }
    expect((await download(game, 'transcript')).text).toBe(`${WIPE_OUT.join('')}\n`);
    expect((await download(game)).text).toBe((await download(game, 'JSON')).text);
  });

  it('names the players, a bot by its id, and the day of the start', async () => {
    const against = await gameWithBots(server, seats.black, { black: null, white: 'random' });
    const { events } = await server.get(`/v1/games/${against.id}/events`);
    const { text } = await download(against, 'pgn');
    expect(text).toContain('[Black "Ada"]');
    expect(text).toContain('[White "random"]');
    expect(text).toMatch(new RegExp(events.at(-1).at.slice(0, 10).replaceAll('-', '.')));
  });

  it('is revalidated by its ETag, until a name in it is erased', async () => {
    const players = { black: await server.player('Erasable'), white: seats.white };
    const started = await server.game(players);
    const first = await download(started);
    const headers = { 'if-none-match': first.headers.etag };
    expect(first.text).toContain('Erasable');
    expect(await download(started, 'json', { headers })).toMatchObject({ status: 304, text: '' });
    await server.call('DELETE', '/v1/players/me', players.black);
    expect(await download(started, 'json', { headers })).toMatchObject({
      status: 200,
      text: expect.not.stringContaining('Erasable'),
    });
  });

  it('needs none of the modules of the game', async () => {
    const anti = await server.game(seats, { variant: 'anti' });
    const node = await server.startNode({ catalogue: catalogueWithout('anti') });
    expect(await download(anti, 'json', { node })).toMatchObject({ status: 200, text: (await download(anti)).text });
  });

  it('names a format that can hold what the one asked for cannot', async () => {
    const refusal = problem(422, 'format-cannot-hold', { detail: expect.stringContaining('json') });
    const answer = await download(await server.game(seats, { variant: 'torus' }), 'pgn');
    expect(answer).toMatchObject(refusal);
    expect(answer.headers['content-disposition']).toBeUndefined();
  });

  it('refuses a format that is unknown or only read, before it looks for the game', async () => {
    const refusal = problem(400, 'invalid-request', { problems: [{ path: 'format' }] });
    expect(await download({ id: 'nothing' }, 'doc')).toMatchObject(refusal);
    expect(await download(game, 'wthor')).toMatchObject(refusal);
    expect(await download({ id: 'nothing' })).toMatchObject(problem(404, 'not-found'));
  });
});

describe('GET /v1/formats', () => {
  it('lists the formats of a game type', async () => {
    const { formats } = await server.get('/v1/formats?gameType=reversi');
    expect(formats).toContainEqual({ id: 'wthor', reads: true, writes: false, extension: null, mediaType: null });
    expect(await server.get('/v1/formats?gameType=santorini')).toEqual({
      formats: [{ id: 'json', reads: true, writes: true, extension: 'json', mediaType: 'application/json' }],
    });
    expect(await server.call('GET', '/v1/formats?gameType=chess')).toMatchObject(problem(404, 'not-found'));
  });
});

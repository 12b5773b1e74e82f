import { QueryBus } from '@nestjs/cqrs';
import { OutflankClient } from '@outflank/client';
import { GetPlies } from '@outflank/games';
import { scenesOf } from '@outflank/picture';
import { twoPlayers, WIPE_OUT } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server, seats;
beforeAll(async () => {
  server = await startTestServer();
  seats = await twoPlayers(server);
});
afterAll(() => server.stop());

const picture = ({ id }, query = '', headers = {}) =>
  server.call('GET', `/v1/games/${id}/board.svg${query}`, { headers });
const describedAt = async (game, query = '') => /<desc>(.*)<\/desc>/.exec((await picture(game, query)).text)[1];
const scenesIn = async ({ id }) => scenesOf((await server.get(`/embed/${id}/plies`)).changes);

it('draws any ply, as an image that another site may load and that can run nothing', async () => {
  const game = await server.game(seats);
  await server.play(game, seats, WIPE_OUT);
  const { headers, text } = await picture(game, '?ply=1');
  expect(headers).toMatchObject({
    'content-type': 'image/svg+xml; charset=utf-8',
    'cross-origin-resource-policy': 'cross-origin',
    'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  });
  expect(await new OutflankClient({ url: server.url }).games.picture(game.id, { ply: 1 })).toBe(text);
  expect(text).toMatch(/Move 1: Black f5\. White to move\. Black is \w+, 4\. .* White: d4\. Black: e4, d5, e5, f5\./);
  expect(await describedAt(game, '?ply=0')).toMatch(/^Start\. Black to move\./);
  expect(await describedAt(game)).toContain('Black wins 13–0');
  expect(
    [text, (await picture(game, '?ply=1&caption=false')).text].map((svg) => svg.includes('>White to move<')),
  ).toEqual([true, false]);
});

it('compresses a picture only for a caller who takes gzip', async () => {
  const game = await server.game(seats);
  const offers = ['br, gzip;q=0.5', 'identity', 'gzip;q=0'];
  const answers = await Promise.all(offers.map((offer) => picture(game, '', { 'accept-encoding': offer })));
  expect(answers.map(({ headers }) => headers['content-encoding'])).toEqual(['gzip', undefined, undefined]);
  expect(new Set(answers.map(({ text, headers }) => [text, headers.etag, headers.vary].join())).size).toBe(1);
});

it('refuses a bad ply as the board does', async () => {
  const game = await server.game(seats);
  for (const query of ['?ply=1', '?ply=-1', '?ply=1.5', '?ply=', '?ply=0&ply=0', '?ply=0&version=1', '?version=99']) {
    const { status, body } = await server.call('GET', `/v1/games/${game.id}/board${query}`);
    expect(await picture(game, query)).toMatchObject(problem(status, body.code, { detail: body.detail }));
  }
  expect(await picture({ id: 'none' })).toMatchObject(problem(404, 'not-found'));
});

it('lets a cache keep a past ply until a name is erased, and the present until the next move', async () => {
  const own = { black: await server.player('Grace'), white: seats.white };
  const game = await server.game(own);
  const [first] = await server.play(game, own, ['f5']);
  const [past, present] = [await picture(game, '?ply=0'), await picture(game)];
  const again = (query, { headers }) => picture(game, query, { 'if-none-match': headers.etag });
  expect([past.headers['cache-control'], past.text.includes('Grace')]).toEqual(['no-cache', true]);
  await server.play(first, own, ['d6']);
  expect([(await again('?ply=0', past)).status, (await again('', present)).status]).toEqual([304, 200]);

  await server.call('DELETE', '/v1/players/me', { token: own.black.token });
  const { status, text } = await again('?ply=0', past);
  expect([status, text.includes('Grace'), text.includes('Anonymous')]).toEqual([200, false, true]);
});

it('works out each ply of a replay once for all its readers, and all again when a name is erased', async () => {
  const own = { black: await server.player('Grace'), white: seats.white };
  const game = await server.game(own);
  const spy = jest.spyOn(server.app.get(QueryBus), 'execute');
  const read = async () => {
    spy.mockClear();
    const [scenes, ...others] = await Promise.all([game, game, game].map(scenesIn));
    expect(others).toEqual([scenes, scenes]);
    return { scenes, workedFrom: spy.mock.calls.flatMap(([query]) => (query instanceof GetPlies ? query.from : [])) };
  };

  expect((await read()).workedFrom).toEqual([0]);
  const earlier = (await server.play(game, own, WIPE_OUT.slice(0, 4))).at(-1);
  expect((await read()).workedFrom).toEqual([0]);
  expect((await read()).workedFrom).toEqual([]);
  await server.play(earlier, own, WIPE_OUT.slice(4));
  const continued = await read();
  expect(continued.workedFrom).toEqual([3]);

  await server.call('DELETE', '/v1/players/me', { token: own.black.token });
  const afresh = JSON.parse(JSON.stringify(continued.scenes).replaceAll('Grace', 'Anonymous'));
  expect((await read()).scenes).toEqual(afresh);
  await server.post(`/v1/games/${game.id}/void`, ADMIN_TOKEN, {});
  expect((await read()).scenes.at(-1).standing).toContain('does not count');
  spy.mockRestore();
});

it('draws a game that is waiting', async () => {
  const { state } = await server.post('/v1/games', seats.black.token, { seat: 'black' });
  expect(await describedAt(state)).toMatch(/^Waiting for players\. Black is \w+\. White is Open seat\.$/);
});

it('keeps the last play marked through a pass', async () => {
  const game = await server.game(seats, { rules: { 'start-position': { board: ['XO..', '....', 'XO..'] } } });
  await server.play(game, seats, ['c1', 'pass', 'c3']);
  expect((await scenesIn(game)).map(({ lastMove, played }) => [lastMove, played])).toEqual([
    ['Start', []],
    ['Move 1: Black c1', ['c1']],
    ['Move 2: White pass, after Black c1', ['c1']],
    ['Move 3: Black c3', ['c3']],
  ]);
});

it('marks the whole of a turn that takes several moves, and starts a fork afresh', async () => {
  const players = { blue: seats.black, white: seats.white };
  const game = await server.game(players, { variant: 'santorini' });
  await server.play(game, players, ['place a1', 'place b1', 'place d4', 'place e5', 'move b1 b2', 'build c3']);
  expect((await scenesIn(game)).at(-1)).toMatchObject({
    lastMove: 'Move 6: Blue move b1 b2, build c3',
    played: ['b1', 'b2', 'c3'],
    left: ['b1'],
  });
  expect(await describedAt(game)).toContain('Level 1: c3. Blue worker: b2, a1.');

  const { state } = await server.post(`/v1/games/${game.id}/fork`, seats.black.token, { ply: 5, seat: 'blue' });
  const fork = (await server.post(`/v1/games/${state.id}/join`, seats.white.token, {})).state;
  await server.play(fork, players, ['build a2']);
  expect((await scenesIn(fork)).map(({ played }) => played)).toEqual([[], ['a2']]);
});

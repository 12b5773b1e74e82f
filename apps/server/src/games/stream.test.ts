import { QueryBus } from '@nestjs/cqrs';
import { EventStore, LiveStreams } from '@outflank/event-store';
import { FollowGame } from '@outflank/games';
import { twoPlayers, until, WIPE_OUT } from '../../../../test/games';
import { problem, startTestServer } from '../../../../test/server';

let server, other, seats;
beforeAll(async () => {
  server = await startTestServer({ streams: { heartbeatMs: 20 } });
  other = await server.startNode();
  seats = await twoPlayers(server);
});
afterAll(() => server.stop());

async function follow(node, { id }, query = '', headers = {}) {
  const leaving = new AbortController();
  const response = await fetch(`${node.url}/v1/games/${id}/stream${query}`, { headers, signal: leaving.signal });
  let text = '';
  const read = async () => {
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) text += chunk;
  };
  const messages = () => [...text.matchAll(/^id: (\d+)\ndata: (.*)\n\n/gm)];
  return {
    response,
    closed: read().then(
      () => 'cleanly',
      () => 'cut off',
    ),
    leave: () => leaving.abort(),
    ids: () => messages().map(([, id]) => Number(id)),
    events: () => messages().map(([, , data]) => JSON.parse(data)),
    heartbeats: () => text.match(/^: heartbeat$/gm)?.length ?? 0,
  };
}

async function endedGame() {
  const game = await server.game(seats);
  await server.play(game, seats, WIPE_OUT);
  return game;
}

it('sends past events, then live ones from another node, and closes after GameEnded', async () => {
  const game = await server.game(seats);
  const stream = await follow(other, game, '?include=state');
  expect(Object.fromEntries(stream.response.headers)).toMatchObject({
    'content-type': expect.stringContaining('text/event-stream'),
    'access-control-allow-origin': '*',
  });
  await until(() => stream.ids().length === 4);
  await server.play(game, seats, WIPE_OUT);
  expect(await stream.closed).toBe('cleanly');
  const { events } = await server.get(`/v1/games/${game.id}/events?include=state`);
  expect([stream.ids(), stream.events()]).toEqual([events.map(({ version }) => version), events]);
});

it('states its heartbeat, which is quick only in a timed game', async () => {
  const node = await server.startNode({ streams: {} });
  const heartbeatOf = async (rules) => {
    const { state } = await server.post('/v1/games', seats.black.token, { rules });
    const { headers } = await fetch(`${node.url}/v1/games/${state.id}/stream`, { method: 'HEAD' });
    return headers.get('outflank-heartbeat-ms');
  };
  expect([await heartbeatOf({}), await heartbeatOf({ clock: { initialSeconds: 60 } })]).toEqual(['15000', '2000']);
});

it('ends when its node shuts down, and resumes on another with no gap or repeat', async () => {
  const leaving = await server.startNode();
  const game = await server.game(seats);
  const before = await follow(leaving, game);
  const states = await server.play(game, seats, WIPE_OUT.slice(0, 3));
  await until(() => before.ids().length === 7);
  await leaving.close();
  expect(await before.closed).toBe('cleanly');

  const later = await server.play(states.at(-1), seats, WIPE_OUT.slice(3, 6));
  const after = await follow(other, game, '?after=0', { 'last-event-id': String(before.ids().at(-1)) });
  await server.play(later.at(-1), seats, WIPE_OUT.slice(6));
  await after.closed;
  expect([...before.events(), ...after.events()]).toEqual((await server.get(`/v1/games/${game.id}/events`)).events);
});

it('resumes inside a command, with the right state', async () => {
  const game = await endedGame();
  const stream = await follow(other, game, '?after=13&include=state');
  await stream.closed;
  expect(stream.events()).toMatchObject([{ type: 'GameEnded', state: await server.get(`/v1/games/${game.id}`) }]);
});

it.each(['14', '99'])('answers 204 to a resume from %s, past the end', async (id) => {
  const path = `/v1/games/${(await endedGame()).id}/stream`;
  expect((await other.call('GET', path, { headers: { 'last-event-id': id } })).status).toBe(204);
  expect((await other.call('GET', `${path}?after=${id}`)).status).toBe(204);
});

it('refuses a place that a running game has not reached, and one that is no number', async () => {
  const path = `/v1/games/${(await server.game(seats)).id}/stream`;
  expect(await server.call('GET', `${path}?after=5`)).toMatchObject(problem(404, 'not-found'));
  expect(await server.call('GET', path, { headers: { 'last-event-id': '-1' } })).toMatchObject(
    problem(400, 'invalid-request'),
  );
  expect(await server.call('HEAD', path)).toMatchObject({ status: 200, text: '' });
});

it('sends heartbeats while nothing happens, and stops following when the reader leaves', async () => {
  const following = jest.spyOn(server.app.get(LiveStreams), 'follow');
  const stream = await follow(server, await server.game(seats), '?after=4');
  await until(() => stream.heartbeats() >= 3);
  const [[, , signal]] = following.mock.calls;
  expect([stream.ids(), signal.aborted]).toEqual([[], false]);
  stream.leave();
  await until(() => signal.aborted);
});

it('gives a crowd the same events, and reads the history for the first of them alone', async () => {
  const game = await server.game(seats);
  const first = await follow(other, game, '?include=state');
  await until(() => first.ids().length === 4);
  const reads = jest.spyOn(other.app.get(EventStore), 'readStream');
  const crowd = await Promise.all(Array.from({ length: 5 }, () => follow(other, game, '?include=state')));
  expect(reads.mock.calls.filter(([stream]) => stream === `game/${game.id}`)).toEqual([]);
  await server.play(game, seats, WIPE_OUT);
  await Promise.all([first, ...crowd].map(({ closed }) => closed));
  const { events } = await server.get(`/v1/games/${game.id}/events?include=state`);
  for (const stream of crowd) expect(JSON.stringify(stream.events())).toBe(JSON.stringify(events));
});

it('shares one read among those who arrive together, but not with one who has seen more than it holds', async () => {
  const game = await server.game(seats);
  const [store, bus] = [other.app.get(EventStore), other.app.get(QueryBus)];
  const stale = await store.readStream(`game/${game.id}`);
  await server.play(game, seats, ['f5']);
  const reads = jest.spyOn(store, 'readStream').mockClear().mockResolvedValueOnce(stale);
  const arrive = (after) => bus.execute(new FollowGame(game.id, { after, include: 'events' }));
  expect(await Promise.all([0, 0, 4, 2, 5].map(arrive))).toEqual(
    Array(5).fill({ isTimed: false, messages: expect.any(Function), commands: expect.any(Function) }),
  );
  expect(reads).toHaveBeenCalledTimes(2);
});

it('does not pass on a name that was erased after an earlier follower got it', async () => {
  const players = await twoPlayers(server);
  const game = await server.game(players);
  const before = await follow(server, game, '?include=state');
  await until(() => before.ids().length === 4);
  await server.call('DELETE', '/v1/players/me', { token: players.black.token });
  const after = await follow(server, game, '?include=state');
  await until(() => after.ids().length >= 4);
  expect([before, after].map(({ events }) => events()[3].state.seats.black.name)).toEqual([players.black.name, null]);
  for (const stream of [before, after]) stream.leave();
});

it('refuses a stream when the node is full, until a reader leaves', async () => {
  const small = await server.startNode({ streams: { maxConcurrent: 1 } });
  const game = await server.game(seats);
  const only = await follow(small, game);
  const path = `/v1/games/${game.id}/stream`;
  expect(await small.call('GET', path)).toMatchObject(problem(503, 'unavailable'));
  only.leave();
  await until(async () => (await small.call('HEAD', path)).status === 200);
});

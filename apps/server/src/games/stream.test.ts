import { LiveStreams } from '@outflank/event-store';
import { twoPlayers, until, WIPE_OUT } from '../../../../test/games';
import { problem, startTestServer } from '../../../../test/server';

let server, other, seats;
beforeAll(async () => {
  server = await startTestServer({ streamPace: { heartbeatMs: 20 } });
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

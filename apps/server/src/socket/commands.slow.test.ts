import { twoPlayers, WIPE_OUT } from '../../../../test/games';
import { startTestServer } from '../../../../test/server';
import { openSocket } from '../../../../test/socket';

let server, seats;
beforeAll(async () => {
  server = await startTestServer();
  seats = await twoPlayers(server);
});
afterAll(() => server.stop());

it('plays and follows a whole game, with the events and states of HTTP', async () => {
  const [black, white] = [await openSocket(server), await openSocket(server, seats.white)];
  expect(black.messages).toEqual([{ type: 'welcome', heartbeatMs: 15_000 }]);
  const [authenticated, created] = await Promise.all([
    black.authenticate(seats.black.token),
    black.command('create', undefined, { seat: 'black' }),
  ]);
  expect(authenticated).toEqual({ type: 'answer', id: 1, role: 'player' });
  const { id } = created.state;
  const followed = await white.follow(id);
  const answers = [created, await white.command('join', id)];
  for (const [ply, move] of WIPE_OUT.entries())
    answers.push(await [black, white][ply % 2].command('play', id, { move }));
  await followed.ended();

  const { events } = await server.get(`/v1/games/${id}/events?include=state`);
  const asHistory = (commands) =>
    commands.flatMap(({ events, state }) => [...events.slice(0, -1), { ...events.at(-1), state }]);
  expect(asHistory(answers)).toEqual(events);
  expect(asHistory(followed.commands())).toEqual(events);
});

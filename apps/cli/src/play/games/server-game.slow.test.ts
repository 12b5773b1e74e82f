import { setTimeout as sleep } from 'node:timers/promises';
import { OutflankClient } from '@outflank/client';
import { startProxy } from '../../../../../libs/client/test/proxy';
import { twoPlayers } from '../../../../../test/games';
import { startTestServer } from '../../../../../test/server';
import { describeEvents } from '../view';
import { ServerGame } from './server-game';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

it('sends a move typed at the prompt until it is stored, where a pipe gives up', async () => {
  const seats = await twoPlayers(server);
  const { id } = await server.game(seats);
  const proxy = await startProxy(server.url);
  const client = new OutflankClient({ url: proxy.url, token: seats.black.token, retry: { forMs: 0 } });
  const open = (interactive) => ServerGame.open({ id, playerId: seats.black.id, client: () => client, interactive });
  const [piped, typed] = [await open(false), await open(true)];
  try {
    proxy.faults.push('cut-before', 'hang-before', 'cut-before');
    await expect(piped.play('f5')).rejects.toMatchObject({ code: 'unreachable' });
    await typed.play('f5');
    expect(typed.state.ply).toBe(1);
  } finally {
    await proxy.close();
  }
});

it('plays from a state that time has since been given back to, and misses no event', async () => {
  const seats = await twoPlayers(server);
  const { id } = await server.game(seats, { rules: { clock: { initialSeconds: 600 } } });
  let client = new OutflankClient({ url: server.url, token: seats.black.token });
  const game = await ServerGame.open({ id, playerId: seats.black.id, client: () => client });
  await server.close();
  await sleep(300);
  client = new OutflankClient({ url: (await server.startNode()).url, token: seats.black.token });

  await game.play('f5');
  expect(game.events).toEqual(await client.games.events(id));
  expect(describeEvents(game.events.slice(4), game.state)).toEqual([
    expect.stringMatching(/^Black gets back \d+:\d\d that the server lost\.$/),
    'Black plays f5.',
  ]);
  const history = await client.games.history(id);
  expect(history.steps.map(({ moves }) => moves.length)).toEqual([0, 0, 1]);
  expect([history.atPly(0), history.atPly(1)]).toEqual([history.steps[0], history.steps[2]]);
});

import { setTimeout as sleep } from 'node:timers/promises';
import { OutflankClient } from '@outflank/client';
import { twoPlayers } from '../../../../../test/games';
import { startTestServer } from '../../../../../test/server';
import { describeEvents } from '../view';
import { ServerGame } from './server-game';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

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

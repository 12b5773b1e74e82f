import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Players } from '@outflank/identity';
import { startTestServer } from '../../../../test/server';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

it('finishes a request in flight, and waits for no idle or unused connection', async () => {
  const node = await server.startNode();
  const http = node.app.getHttpServer();
  const cutOff = jest.spyOn(http, 'closeAllConnections');
  const [unused, idle] = [0, 1].map(() => connect(http.address().port, '127.0.0.1').resume());
  idle.write('GET /health/live HTTP/1.1\r\nHost: a\r\n\r\n');
  await once(idle, 'data');
  const hungUp = Promise.all([once(unused, 'close'), once(idle, 'close')]);

  const players = node.app.get(Players);
  const register = players.register.bind(players);
  let closing;
  jest.spyOn(players, 'register').mockImplementation(async (name) => {
    closing = node.close();
    await hungUp;
    await sleep(100);
    return register(name);
  });

  const { id } = await node.player('Last');
  await closing;
  expect(await server.get(`/v1/players/${id}`)).toEqual({ id, name: 'Last' });
  expect(cutOff).not.toHaveBeenCalled();
});

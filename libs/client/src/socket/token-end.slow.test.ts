import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { OutflankClient } from '..';
import { reading } from '../../test/set-up';

const problem = { status: 401, code: 'unauthenticated', detail: 'Revoked.' };
const events = [{ version: 1, type: 'GameEnded' }];

// A real server cannot be held between a token's end and the close, so this one plays its part.
it.each(['refused', 'cut off'])('goes on with a follow that is %s as its token ends', async (how) => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  let sockets = 0;
  server.on('connection', (socket) => {
    const isFirst = ++sockets === 1;
    const send = (message) => socket.send(JSON.stringify(message));
    send({ type: 'welcome' });
    socket.on('message', (text: Buffer) => {
      const { type, id } = JSON.parse(text.toString());
      if (type === 'authenticate') send(isFirst ? { type: 'answer', id } : { type: 'error', id, problem });
      if (type !== 'follow') return;
      if (!isFirst) for (const reply of [{ type: 'answer' }, { type: 'events', events }]) send({ ...reply, id });
      else if (how === 'refused') send({ type: 'error', id, problem });
      else socket.close(4401);
    });
  });
  await once(server, 'listening');
  try {
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const { done, log } = reading((options) => new OutflankClient({ url, token: 'old' }).games.follow('id', options));
    expect([await done, log]).toEqual([events, ['socket']]);
  } finally {
    for (const socket of server.clients) socket.terminate();
    server.close();
  }
});

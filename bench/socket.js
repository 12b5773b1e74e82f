// A lean client of the WebSocket, since the load shares the machine's cores with what it measures.
const { once } = require('node:events');
const { WebSocket } = require('ws');

/** A refusal rejects its request, and a connection that the server closes throws. */
async function connect(url, token) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const socket = new WebSocket(`${url.replace(/^http/, 'ws')}/v1/socket`, { headers, perMessageDeflate: false });
  const [requests, follows] = [new Map(), new Map()];
  let lastId = 0;
  const onClose = (code) => {
    throw new Error(`The server closed a socket with ${code}.`);
  };
  socket.on('message', (bytes) => {
    const message = JSON.parse(bytes);
    const { type, id } = message;
    if (type === 'events') follows.get(id)(message);
    else if (type === 'end') follows.delete(id);
    else if (type === 'answer' || type === 'error') {
      const request = requests.get(id);
      if (!request) throw new Error(`The server sent ${bytes}`);
      requests.delete(id);
      if (type === 'answer') request.resolve(message);
      else request.reject(new Error(JSON.stringify(message.problem)));
    }
  });
  await once(socket, 'open');
  socket.on('close', onClose);

  const request = (message) =>
    new Promise((resolve, reject) => {
      requests.set(++lastId, { resolve, reject });
      socket.send(JSON.stringify({ id: lastId, ...message }));
    });
  return {
    request,
    follow(gameId, options, onEvents) {
      follows.set(lastId + 1, onEvents);
      return request({ type: 'follow', gameId, ...options });
    },
    close: () => socket.off('close', onClose).terminate(),
  };
}

module.exports = { connect };

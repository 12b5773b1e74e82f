// Real games over HTTP or the socket, for the benchmarks.
const { randomUUID } = require('node:crypto');
const { Pool } = require('undici');
const { moveSteps } = require('./random-games');
const { connect } = require('./socket');

/** By undici's lowest layer, since the load shares the machine's cores with what it measures. A refusal throws. */
function clientOf(url) {
  const pool = new Pool(url, { headersTimeout: 30_000 });
  return (method, path, token, body, key) =>
    new Promise((resolve, reject) => {
      const headers = [];
      if (token) headers.push('authorization', `Bearer ${token}`);
      if (body) headers.push('content-type', 'application/json');
      if (key) headers.push('idempotency-key', key);
      const chunks = [];
      let status;
      pool.dispatch(
        { method, path, headers, body: JSON.stringify(body) },
        {
          onConnect() {},
          onHeaders: (code) => (status = code),
          onData: (chunk) => chunks.push(chunk),
          onError: reject,
          onComplete() {
            const text = Buffer.concat(chunks).toString();
            if (status < 300) resolve(JSON.parse(text));
            else reject(new Error(`${method} ${path}: ${status} ${text}`));
          },
        },
      );
    });
}

const twoPlayers = (call) => Promise.all(['Ada', 'Bo'].map((name) => call('POST', '/v1/players', undefined, { name })));

/** An opener, as `moveSteps` takes it. `send` gets a ply, which says whose command it is, and gives the answer. */
const gameOpener = (send) => async () => {
  const gameId = (await send(0, 'create', undefined, { seat: 'black' })).state.id;
  await send(1, 'join', gameId, {});
  return (move, ply) => (move === 'pass' ? send(ply, 'pass', gameId, {}) : send(ply, 'play', gameId, { move }));
};

/** Steps for so many games at once, each between two players of its own. Black calls one node, and White another. */
async function seatPlayers(games, black, white = black) {
  const opener = async () => {
    const players = await twoPlayers(black);
    return gameOpener((ply, command, gameId, body) => {
      const path = gameId ? `/v1/games/${gameId}/${command}` : '/v1/games';
      return (ply % 2 === 0 ? black : white)('POST', path, players[ply % 2].token, body, randomUUID());
    });
  };
  return moveSteps(await Promise.all(Array.from({ length: games }, opener)));
}

/** The same with a socket for each player. `include` says what the answer to a move holds. */
async function seatSocketPlayers(games, url, include) {
  const call = clientOf(url);
  const sockets = [];
  const opener = async () => {
    const own = await Promise.all((await twoPlayers(call)).map(({ token }) => connect(url, token)));
    sockets.push(...own);
    return gameOpener((ply, command, gameId, body) =>
      own[ply % 2].request({
        type: 'command',
        command,
        gameId,
        body,
        idempotencyKey: randomUUID(),
        include: gameId ? include : 'state',
      }),
    );
  };
  const steps = moveSteps(await Promise.all(Array.from({ length: games }, opener)));
  return { steps, close: () => sockets.forEach((socket) => socket.close()) };
}

/** One player holds both seats, and starts a new game whenever one ends. Gives the time that each move took. */
async function timeMoves(call, token, seconds, pause) {
  const times = [];
  let state;
  for (const end = performance.now() + seconds * 1000; performance.now() < end; await pause?.()) {
    if (!state?.turn) {
      ({ state } = await call('POST', '/v1/games', token, { seat: 'black' }));
      ({ state } = await call('POST', `/v1/games/${state.id}/join`, token, {}));
    }
    const move = state.legalMoves[times.length % state.legalMoves.length];
    const start = performance.now();
    ({ state } = await call('POST', `/v1/games/${state.id}/${move ? 'play' : 'pass'}`, token, { move }));
    times.push(performance.now() - start);
  }
  return times;
}

/** Moves a second from so many games at once, each played as fast as the server answers. */
async function movesPerSecond(call, games, seconds) {
  const { token } = await call('POST', '/v1/players', undefined, { name: 'Ada' });
  const played = await Promise.all(Array.from({ length: games }, () => timeMoves(call, token, seconds)));
  return played.flat().length / seconds;
}

module.exports = { clientOf, movesPerSecond, seatPlayers, seatSocketPlayers, timeMoves };

// Real games over HTTP, for the benchmarks.
const { randomUUID } = require('node:crypto');
const { Pool } = require('undici');
const { moveSteps } = require('./random-games');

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

/** Steps for so many games at once, each between two players of its own. Black calls one node, and White another. */
async function seatPlayers(games, black, white = black) {
  const opener = async () => {
    const [ada, bo] = await Promise.all(['Ada', 'Bo'].map((name) => black('POST', '/v1/players', undefined, { name })));
    const post = (ply, path, body) =>
      ply % 2 === 0
        ? black('POST', path, ada.token, body, randomUUID())
        : white('POST', path, bo.token, body, randomUUID());
    return async () => {
      const game = `/v1/games/${(await post(0, '/v1/games', { seat: 'black' })).state.id}`;
      await post(1, `${game}/join`, {});
      return (move, ply) => (move === 'pass' ? post(ply, `${game}/pass`, {}) : post(ply, `${game}/play`, { move }));
    };
  };
  return moveSteps(await Promise.all(Array.from({ length: games }, opener)));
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

module.exports = { clientOf, movesPerSecond, seatPlayers, timeMoves };

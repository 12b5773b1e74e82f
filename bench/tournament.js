// A Swiss of 200 players over HTTP: the time to pair each round and store its games, then everybody polling it.
const { median, rateOf, timed } = require('./measurements');
const { clientOf } = require('./players');
const { ADMIN, untilProjected, withServer } = require('./harness');

const [PLAYERS, ROUNDS, SECONDS] = [200, 9, 3];

async function measure({ newDatabase }) {
  const url = await newDatabase('tournament');
  return withServer(url, async (address) => {
    const call = clientOf(address);
    const swiss = { name: 'Open', variant: 'tournament', system: 'swiss', rounds: ROUNDS };
    const path = `/v1/tournaments/${(await call('POST', '/v1/tournaments', ADMIN, swiss)).id}`;
    const tokens = new Map();
    while (tokens.size < PLAYERS) {
      const { id, token } = await call('POST', '/v1/players', undefined, { name: `Player ${tokens.size}` });
      tokens.set(id, token);
      await call('POST', `${path}/entries`, token);
    }
    const finish = async ({ gameId, seats }, board) => {
      const players = Object.values(seats).map((id) => tokens.get(id));
      for (const token of players) await call('POST', `/v1/games/${gameId}/join`, token);
      await call('POST', `/v1/games/${gameId}/resign`, players[board % 3 === 0 ? 0 : 1]);
    };

    const pairings = [];
    for (let round = 1, rounds; round <= ROUNDS; round++) {
      pairings.push(1000 * (await timed(async () => ({ rounds } = await call('POST', `${path}/rounds`, ADMIN)))));
      if (round === ROUNDS) break;
      await Promise.all(rounds.at(-1).games.map(finish));
      await untilProjected(url);
    }

    const headers = { 'if-none-match': (await fetch(address + path)).headers.get('etag') };
    const poll = async () => {
      const { status } = await fetch(address + path, { headers });
      if (status !== 304) throw new Error(`A poll was answered with ${status}.`);
    };
    return [
      { measure: 'pairing 200 players, median ms', value: median(pairings) },
      { measure: 'pairing 200 players, slowest ms', value: Math.max(...pairings), atMost: 1000 },
      { measure: 'polls a second in round 9', value: await rateOf(Array(PLAYERS).fill(poll), SECONDS), atLeast: 100 },
    ];
  });
}

module.exports = { measure };

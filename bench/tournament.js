// A Swiss of 200 players over HTTP: the time to pair each round and store its games, then everybody polling it.
const { median, rateOf, timed } = require('./measurements');
const { ADMIN, built, untilProjected, withServer } = require('./harness');

const [PLAYERS, ROUNDS, SECONDS] = [200, 9, 3];

async function measure({ newDatabase }) {
  const url = await newDatabase('tournament');
  return withServer(url, async (address) => {
    const admin = new (built('libs/client').OutflankClient)({ url: address, token: ADMIN });
    const { id } = await admin.tournaments.create({
      name: 'Open',
      variant: 'tournament',
      system: 'swiss',
      rounds: ROUNDS,
    });
    const clients = new Map();
    while (clients.size < PLAYERS) {
      const { id: playerId, token } = await admin.players.register(`Player ${clients.size}`);
      clients.set(playerId, admin.with({ token }));
    }
    await Promise.all([...clients.values()].map(({ tournaments }) => tournaments.enter(id)));
    const finish = async ({ gameId, seats }, board) => {
      const players = Object.values(seats).map((playerId) => clients.get(playerId));
      for (const { games } of players) await games.join(gameId);
      await players[board % 3 === 0 ? 0 : 1].games.resign(gameId);
    };

    const pairings = [];
    for (let round = 1, rounds; round <= ROUNDS; round++) {
      pairings.push(1000 * (await timed(async () => ({ rounds } = await admin.tournaments.pair(id)))));
      if (round === ROUNDS) break;
      await Promise.all(rounds.at(-1).games.map(finish));
      await untilProjected(url);
    }

    const page = `${address}/v1/tournaments/${id}`;
    const headers = { 'if-none-match': (await fetch(page)).headers.get('etag') };
    const poll = async () => {
      const { status } = await fetch(page, { headers });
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

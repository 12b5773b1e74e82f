// Whole games over the network: Outflank, against boardgame.io and against its own cheapest route.
const { interleave, rateOf } = require('./measurements');
const { seatBoardgamePlayers } = require('./peers/boardgame-players');
const { clientOf, seatPlayers } = require('./players');
const { untilProjected, withServers } = require('./harness');

const [GAMES, SECONDS] = [64, 5];
const BOARDGAME = require.resolve('./peers/boardgame-server');

async function measure({ emptyDatabase, newDatabase }) {
  const url = await newDatabase('play');
  const servers = [url, [await emptyDatabase('boardgame'), BOARDGAME], ['', BOARDGAME]];
  return withServers(servers, async ([outflank, onPostgres, inMemory]) => {
    const call = clientOf(outflank);
    // Outflank's time includes its projections catching up, so that their work does not slow a peer's round.
    const ours = (steps) => () => rateOf(steps, SECONDS, () => untilProjected(url));
    const plain = (steps) => () => rateOf(steps, SECONDS);
    const ratio = await interleave({
      'Outflank, 64 games': ours(await seatPlayers(GAMES, call)),
      '/health/live': plain(Array(GAMES).fill(() => call('GET', '/health/live'))),
      'boardgame.io on Postgres, 64 games': plain(seatBoardgamePlayers(GAMES, onPostgres)),
      'boardgame.io in memory, 64 games': plain(seatBoardgamePlayers(GAMES, inMemory)),
      'Outflank, 1 game': ours(await seatPlayers(1, call)),
      'boardgame.io on Postgres, 1 game': plain(seatBoardgamePlayers(1, onPostgres)),
    });
    const against = (one, other, atLeast) => ({ measure: `${one} / ${other}`, value: ratio(one, other), atLeast });
    return [
      against('Outflank, 64 games', 'boardgame.io on Postgres, 64 games', 12),
      against('Outflank, 64 games', 'boardgame.io in memory, 64 games'),
      against('Outflank, 64 games', '/health/live', 0.25),
      against('Outflank, 1 game', 'boardgame.io on Postgres, 1 game', 2.5),
    ];
  });
}

module.exports = { measure };

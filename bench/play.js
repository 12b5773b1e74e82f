// Whole games over the network: Outflank, against boardgame.io and against its own cheapest route.
const { interleave, rateOf } = require('./measurements');
const { seatBoardgamePlayers } = require('./peers/boardgame-players');
const { clientOf, seatPlayers, seatSocketPlayers } = require('./players');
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
    const sockets = [
      await seatSocketPlayers(GAMES, outflank, 'state'),
      await seatSocketPlayers(GAMES, outflank, 'legalMoves'),
      await seatSocketPlayers(1, outflank, 'state'),
    ];
    const [withStates, withLegalMoves, alone] = sockets.map(({ steps }) => ours(steps));
    const ratio = await interleave({
      'socket, 64 games, legal moves only': withLegalMoves,
      'boardgame.io on Postgres, 64 games': plain(seatBoardgamePlayers(GAMES, onPostgres)),
      'socket, 64 games': withStates,
      'boardgame.io in memory, 64 games': plain(seatBoardgamePlayers(GAMES, inMemory)),
      'HTTP, 64 games': ours(await seatPlayers(GAMES, call)),
      '/health/live': plain(Array(GAMES).fill(() => call('GET', '/health/live'))),
      'socket, 1 game': alone,
      'boardgame.io on Postgres, 1 game': plain(seatBoardgamePlayers(1, onPostgres)),
      'HTTP, 1 game': ours(await seatPlayers(1, call)),
    }).finally(() => sockets.forEach(({ close }) => close()));
    const against = (one, other, atLeast) => ({ measure: `${one} / ${other}`, value: ratio(one, other), atLeast });
    return [
      against('socket, 64 games', 'boardgame.io on Postgres, 64 games', 12),
      against('socket, 64 games', 'boardgame.io in memory, 64 games', 1),
      against('socket, 64 games, legal moves only', 'boardgame.io in memory, 64 games'),
      against('socket, 1 game', 'boardgame.io on Postgres, 1 game', 3.5),
      against('HTTP, 1 game', 'boardgame.io on Postgres, 1 game'),
      against('HTTP, 64 games', '/health/live', 0.2),
    ];
  });
}

module.exports = { measure };

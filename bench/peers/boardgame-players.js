// Plays on boardgame.io by its wire protocol, without the client that would run the rules a second time.
const { io } = require('socket.io-client');
const { clientOf } = require('../players');
const { moveSteps } = require('../random-games');

/** boardgame.io sends no answer to a move that it refuses, so this has a timeout. */
function ask(socket, type, ...args) {
  return new Promise((resolve, reject) => {
    const silence = setTimeout(() => reject(new Error(`boardgame.io did not answer a ${type}.`)), 30_000);
    socket.once(type, (_match, answer) => {
      clearTimeout(silence);
      resolve(answer);
    });
    socket.emit(type, ...args);
  });
}

/** One socket carries both players' moves, so a move has one answer, as it has from Outflank. */
function gameOpener(call, socket) {
  return async () => {
    const { matchID } = await call('POST', '/games/reversi/create', undefined, { numPlayers: 2 });
    const join = async (playerID, playerName) =>
      (await call('POST', `/games/reversi/${matchID}/join`, undefined, { playerID, playerName })).playerCredentials;
    const secrets = [await join('0', 'Ada'), await join('1', 'Bo')];
    await ask(socket, 'sync', matchID, '0', secrets[0], 2);
    return async (move, ply) => {
      const playerID = String(ply % 2);
      const payload = {
        type: move === 'pass' ? 'pass' : 'play',
        args: [move],
        playerID,
        credentials: secrets[ply % 2],
      };
      const { _stateID } = await ask(socket, 'update', { type: 'MAKE_MOVE', payload }, ply, matchID, playerID);
      if (_stateID !== ply + 1) throw new Error(`boardgame.io refused ${move} at ply ${ply}.`);
    };
  };
}

function seatBoardgamePlayers(games, address) {
  const call = clientOf(address);
  const options = { transports: ['websocket'], forceNew: true, reconnection: false };
  return moveSteps(Array.from({ length: games }, () => gameOpener(call, io(`${address}/reversi`, options))));
}

module.exports = { seatBoardgamePlayers };

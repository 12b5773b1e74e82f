// Reversi on boardgame.io, with Outflank's own board. It keeps its games in DATABASE_URL, or in memory without one.
const { PostgresStore } = require('bgio-postgres');
const { INVALID_MOVE } = require('boardgame.io/core');
const { Server } = require('boardgame.io/server');
const { built } = require('../harness');

const { Position } = built('libs/reversi');
const COLOURS = ['black', 'white'];
const canMove = (board, colour) => board.squares.some((square) => board.flips(square, colour).length > 0);

const reversi = {
  name: 'reversi',
  // Otherwise each state would include all the earlier ones.
  disableUndo: true,
  setup: () => ({ rows: Position.start().toRows() }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play({ G, playerID }, square) {
      const after = Position.fromRows(G.rows).play(square, COLOURS[playerID]);
      return after ? { rows: after.toRows() } : INVALID_MOVE;
    },
    pass: ({ G, playerID }) => (canMove(Position.fromRows(G.rows), COLOURS[playerID]) ? INVALID_MOVE : G),
  },
  endIf({ G }) {
    const board = Position.fromRows(G.rows);
    return COLOURS.some((colour) => canMove(board, colour)) ? undefined : { margin: board.squareScore };
  },
};

const url = process.env.DATABASE_URL;
// As many connections as Outflank has.
const db = url ? new PostgresStore(url, { logging: false, pool: { max: 10 } }) : undefined;
void Server({ games: [reversi], db, origins: false })
  .run({ port: { host: '127.0.0.1', port: 0 } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));

// Seeded games of standard Reversi, played at random to their end, so that every candidate is given the same moves.
const { built } = require('./harness');

const { Chance, seedFor } = built('libs/rules');
const { Position } = built('libs/reversi');

/** Tries the empty squares in random order, which is quicker than listing the legal ones. */
function takeMove(board, empties, colour, chance) {
  for (let untried = empties.length; untried > 0; untried--) {
    const [square] = empties.splice(chance.below(untried), 1);
    const after = board.play(square, colour);
    if (after) return { move: square.name, after };
    empties.push(square);
  }
  return { move: 'pass', after: board };
}

/** Its moves, with `pass` where one is forced, so Black has the even ones. */
function randomGame(number) {
  const chance = new Chance(seedFor(1, number));
  let board = Position.start();
  const empties = board.squares.filter((square) => board.get(square) === '.');
  const moves = [];
  while (moves.at(-1) !== 'pass' || moves.at(-2) !== 'pass') {
    const { move, after } = takeMove(board, empties, moves.length % 2 === 0 ? 'black' : 'white', chance);
    moves.push(move);
    board = after;
  }
  return moves.slice(0, -2);
}

const GAMES = Array.from({ length: 2000 }, (_, number) => randomGame(number));

/**
 * Gives a step for each opener. A step makes the next move, and first opens a new game if the last has ended. An opener
 * creates a game, and gives a function that makes a move in it.
 */
function moveSteps(openers) {
  let opened = 0;
  return openers.map((open) => {
    let [moves, ply, play] = [[], 0, null];
    return async () => {
      if (ply === moves.length) [moves, ply, play] = [GAMES[opened++ % GAMES.length], 0, await open()];
      await play(moves[ply], ply++);
    };
  });
}

module.exports = { randomGame, moveSteps };

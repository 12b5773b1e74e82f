// Fits the evaluation's weights to the final margins of seeded self-play, and prints the rows of weights.ts.
// The games are played with the weights that were built, so a second run refines the first.
// Usage: npm run build && node libs/reversi/test/fit-weights.js [games] [seed]
const { join } = require('node:path');

const built = (path) => require(join(__dirname, '../../../dist/libs', path));
const { Chance, seedFor } = built('rules/src');
const { Position } = built('reversi/src');
const [bits, { FEATURES, DISC, measure }, { boardAfter, findFlips }, { canMove }, { BitboardSearch }, { STAGE }] = [
  'bits',
  'evaluation',
  'flips',
  'moves',
  'search',
  'weights',
].map((name) => built(`reversi/src/bots/bitboard/${name}`));

const [GAMES = 10_000, SEED = 1] = process.argv.slice(2).map(Number);
const STAGES = 6;
const SIZE = STAGES * FEATURES.length;
const NODES = 1200;
/** Pulls each weight towards the same weight of the next stage, which steadies those that are seldom seen. */
const SMOOTHING = 300;

const isMove = (board, square) =>
  !((board[square >> 5] | board[2 + (square >> 5)]) & (1 << square)) && findFlips(...board, square);

/** A random opening and one later random move make uneven positions too. Only what follows them is learnt from. */
function playGame(chance, search) {
  const [opening, slip] = [60 - 4 - chance.below(10), 10 + chance.below(70)];
  let [board, side, seen] = [bits.boardOf(Position.start().cells, 'X', 'O'), 1, []];
  for (; ; side = -side) {
    const [pl, ph, ol, oh] = board;
    const empties = bits.emptiesOf(board);
    if (!canMove(...board)) {
      if (canMove(ol, oh, pl, ph)) board = [ol, oh, pl, ph];
      else return { seen, margin: side * bits.finalMargin(bits.countOf(pl, ph), bits.countOf(ol, oh), true) };
    } else if (empties > opening || empties === slip) {
      seen = [];
      board = boardAfter(board, chance.pick([...Array(64).keys()].filter((square) => isMove(board, square))));
    } else {
      seen.push({ board, side, empties });
      board = boardAfter(board, search.analyze(board, empties <= 11 ? Infinity : NODES).square);
    }
  }
}

// The normal equations of least squares, each with its right-hand side as a last column.
const rows = Array.from({ length: SIZE }, () => new Float64Array(SIZE + 1));
function addEquation(terms, target, weight = 1) {
  for (const [i, a] of terms) {
    for (const [j, b] of terms) rows[i][j] += weight * a * b;
    rows[i][SIZE] += weight * a * target;
  }
}

const search = new BitboardSearch(1e5, true);
for (let game = 0; game < GAMES; game++) {
  const { seen, margin } = playGame(new Chance(seedFor(SEED, game)), search);
  for (const { board, side, empties } of seen) {
    const stage = Math.min(empties / STAGE, STAGES - 1);
    const terms = [...measure(...board, empties)].flatMap((value, feature) => [
      [Math.floor(stage) * FEATURES.length + feature, value * (1 - (stage % 1))],
      [Math.ceil(stage) * FEATURES.length + feature, value * (stage % 1)],
    ]);
    addEquation(terms, side * margin * DISC);
  }
}
for (let index = FEATURES.length; index < SIZE; index++) {
  const terms = [index, index - FEATURES.length].map((at, which) => [at, which === 0 ? 1 : -1]);
  addEquation(terms, 0, SMOOTHING);
}

// The matrix is positive definite, so elimination needs no pivoting.
for (const [column, pivot] of rows.entries()) {
  for (const row of rows.filter((each) => each !== pivot)) {
    const factor = row[column] / pivot[column];
    for (let index = column; index <= SIZE; index++) row[index] -= factor * pivot[index];
  }
}
const weights = rows.map((row, index) => Math.round(row[SIZE] / row[index]));
for (let start = 0; start < SIZE; start += FEATURES.length)
  console.log(`  [${weights.slice(start, start + FEATURES.length).join(', ')}],`);

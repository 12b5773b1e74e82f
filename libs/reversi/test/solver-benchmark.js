// The bitboards on one thread: the FFO endgames, and perft. Times are CPU time, so other work on the machine counts less.
// Usage: npm run build && OUTFLANK_CORPUS=<folder> node libs/reversi/test/solver-benchmark.js [1-19] [40] [41] [42] [perft]
const { readFileSync } = require('node:fs');
const { join } = require('node:path');

const built = (path) => require(join(__dirname, '../../../dist/libs/reversi/src', path));
const { lastPositionsIn, Position, solve } = built('index');
const { boardOf } = built('bots/bitboard/bits');
const { bitboardPerft } = built('bots/bitboard/perft');
const { standard } = require('./data/perft.json');

const MAX_SECONDS = { '1-19': 5, 40: 20 };
const PERFT_DEPTH = 11;

function ffo(name) {
  if (!process.env.OUTFLANK_CORPUS) throw new Error('OUTFLANK_CORPUS must name a folder that holds obf/.');
  const file = join(process.env.OUTFLANK_CORPUS, 'obf', name === '1-19' ? 'fforum-1-19.obf' : 'fforum-40-59.obf');
  const positions = [...lastPositionsIn({ chunks: () => [readFileSync(file)] })];
  const wanted = name === '1-19' ? positions : [positions[Number(name) - 40]];
  const solved = wanted.map((position) => ({ ...position, ...solve(position) }));
  return {
    right: solved.every(
      ({ scores, move, score }) =>
        score === scores[0].score && scores.some((each) => each.move === move && each.score === score),
    ),
    nodes: solved.reduce((sum, { nodes }) => sum + nodes, 0),
  };
}

function perft() {
  const start = boardOf(Position.start().cells, 'X', 'O');
  const counts = standard.slice(0, PERFT_DEPTH).map((_, index) => bitboardPerft(start, index + 1));
  return { right: counts.every((count, index) => count === standard[index]), nodes: counts.reduce((a, b) => a + b) };
}

const rows = {};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : ['1-19', '40', '41', '42', 'perft']) {
  const before = process.cpuUsage();
  const { right, nodes } = name === 'perft' ? perft() : ffo(name);
  const { user, system } = process.cpuUsage(before);
  const seconds = (user + system) / 1e6;
  const met = right && seconds <= (MAX_SECONDS[name] ?? Infinity);
  if (!met) process.exitCode = 1;
  rows[name === 'perft' ? `perft 1-${PERFT_DEPTH}` : `FFO ${name}`] = {
    right,
    'CPU s': Number(seconds.toFixed(2)),
    'million nodes': Number((nodes / 1e6).toFixed(1)),
    'million a second': Number((nodes / 1e6 / seconds).toFixed(1)),
    'target met': met,
  };
}
console.table(rows);

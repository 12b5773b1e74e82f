// How long a move takes under rules that do as much work as the cost limit allows, each in another way.
// Usage: npm run build && node libs/reversi/test/cost-limit-benchmark.js [part of a name]
const { join } = require('node:path');

const built = (library) => require(join(__dirname, '../../../dist/libs', library, 'src'));
const { Catalogue, Match, resolveVariant } = built('rules');
const { reversi } = built('reversi');

const TARGET_MS = 50;
const catalogue = new Catalogue([reversi]);
const summary = 'Costly.';

/** Nearly full, with long lines to outflank from the two free corners. */
function fullBoard(side) {
  const last = side - 1;
  const cell = (row, column) =>
    row === 0 && column % last === 0 ? '.' : row === last || (row === 0 && column === last - 1) ? 'X' : 'O';
  return Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => cell(row, column)).join(''),
  );
}

const counting = { remember: 'n', value: 'n + 1' };
const STATE = {
  n: { initial: 0 },
  list: { initial: [] },
  each: { per: 'square', initial: 0 },
  own: { per: 'seat', initial: 0 },
};

/** `size` rounds of some effects, in as many triggers as that takes. The counter keeps each round from being the last. */
const rounds = (effects) => (size) => {
  const triggers = Array.from({ length: Math.ceil(size / 1000) }, (_, at) => ({
    after: 'placement',
    repeat: Math.min(1000, size - 1000 * at),
    do: [counting, ...effects],
  }));
  return { rule: { summary, state: STATE, triggers } };
};

/** A test that never holds, so that no loop stops early. */
const everywhere = (test) => rounds([{ ...counting, when: `squares.exists(s, ${test})` }]);

const sum = (size) => `[${Array(Math.min(size, 400)).fill(1).join()}].exists(k, squares.exists(s, row(s) + k < 0))`;
const light = (size) => `[${Array(Math.min(size, 400)).fill(1).join()}].exists(k, rows + k < 0)`;
const everySquare = { summary, allow: true };
const moved = [{ set: 'square', to: 'hole' }];

const SHAPES = {
  arithmetic: everywhere('squares.exists(t, row(s) * column(t) / 3 + 1 < 0)'),
  contents: everywhere('squares.exists(t, at(t) == red || distance(s, t) > 99)'),
  'lists made': everywhere('size(squares.map(t, [s, t]).filter(p, p != [a1])) < 0'),
  'lists joined': everywhere('size(squares + squares + squares) < 0'),
  'lists compared': everywhere('squares.map(t, t) != squares'),
  membership: everywhere('nowhere in squares'),
  maps: everywhere('{a1: 1, b1: 2, c1: 3, d1: 4}[s] < 0'),
  flatten: everywhere('size(flatten(rays(s))) < 0'),
  distinct: everywhere('size(distinct(squares)) < 0'),
  sums: everywhere('cel.bind(l, squares.map(t, 1), sum(l) + max(l) + min(l) + sum(l) < 0)'),
  pick: everywhere('size(pick(squares, 999)) < 0'),
  random: everywhere('random(9) < 0'),
  offset: everywhere('offset(s, 26, 26) == s'),
  between: everywhere('size(between(a1, s)) < 0'),
  counts: everywhere('count(white) + size(squaresOf(white)) < 0'),
  viewpoints: everywhere('forSeat(opponent, mine + theirs + myEdges + size(myDiscs) + n + turnMoves) < 0'),
  runs: everywhere('size(runs(squares)) < 0'),
  clusters: everywhere('size(clusters(squares)) < 0'),
  flipsAt: everywhere('size(flipsAt(s)) < 0'),
  linesAt: everywhere('size(linesAt(s)) < 0'),
  afterPlacing: everywhere('afterPlacing(s, placed < 0)'),
  placements: rounds([{ ...counting, when: 'seats.exists(s, forSeat(s, size(placements) < 0))' }]),
  'state stored': rounds([{ remember: 'own', for: 'seats', value: 'n' }]),
  'list stored': rounds([{ remember: 'list', value: 'n % 2 == 0 ? squares : take(squares, -60)' }]),
  'squares stored': rounds([{ remember: 'each', for: 'squares', value: 'each[it] + 1' }]),
  'squares set': rounds([{ set: 'squares', to: 'n % 2 == 0 ? white : empty' }]),
  'empty rounds': rounds([]),
  bans: (size) => ({ rule: { ...everySquare, bans: [{ when: `!${light(size)} && square != a1` }] }, empty: true }),
  preferences: (size) => ({ rule: { ...everySquare, prefer: [{ when: sum(size) }] }, empty: true }),
  'two squares': (size) => ({
    rule: {
      summary,
      actions: Object.fromEntries(
        [...'abcdefghijklmnop']
          .slice(0, size)
          .map((letter) => [`go${letter}`, { on: 'squares', to: 'squares', do: moved }]),
      ),
    },
  }),
  score: (size) => ({ rule: { summary, score: `${sum(size)} ? 1 : 0`, endings: [{ when: true, result: 'score' }] } }),
};

function variantOf(shape, size, side) {
  const { rule, empty } = shape(size);
  const board = fullBoard(side).map((row) => (empty ? row.replace(/./g, '.') : row));
  return resolveVariant(catalogue, { gameType: 'reversi', rules: { rule, 'start-position': { board } } }, new Map());
}

/** The variant of the largest size that is accepted, if any is. */
function largest(shape, side) {
  let [accepted, refused] = [0, 16_001];
  while (refused - accepted > 1) {
    const size = (accepted + refused) >> 1;
    if (variantOf(shape, size, side).ok) accepted = size;
    else refused = size;
  }
  return accepted > 0 ? variantOf(shape, accepted, side).value : null;
}

/** The slowest of five, the first among them: one move with its contracts, and the list of moves after it. */
function millisecondsOf(variant) {
  const times = [0, 1, 2, 3, 4].map((seed) => {
    const match = Match.start(catalogue, variant, { seed });
    const [move] = match.choices;
    const start = performance.now();
    void match.play(move).choices;
    return performance.now() - start;
  });
  return Math.max(...times);
}

console.log(`${'ms a move'.padEnd(16)}${['8 by 8', '26 by 26'].map((head) => head.padStart(10)).join('')}`);
for (const [name, shape] of Object.entries(SHAPES).filter(([key]) => key.includes(process.argv[2] ?? ''))) {
  const times = [8, 26].map((side) => largest(shape, side)).map((variant) => variant && millisecondsOf(variant));
  console.log(`${name.padEnd(16)}${times.map((ms) => (ms?.toFixed(1) ?? 'refused').padStart(10)).join('')}`);
  if (times.some((ms) => ms > TARGET_MS)) process.exitCode = 1;
}

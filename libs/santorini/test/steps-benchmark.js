// What listing the legal steps costs for each god, in random games against every other god and against none.
// Usage: npm run build && node libs/santorini/test/steps-benchmark.js [games for each pair]
const { join } = require('node:path');

const built = (library) => require(join(__dirname, '../../../dist/libs', library, 'src'));
const { Catalogue, Chance, Match, resolveVariant, viewGame } = built('rules');
const { santorini } = built('santorini');

const GAMES = Number(process.argv[2] ?? 4);
const catalogue = new Catalogue([santorini]);
const gods = catalogue.modules('santorini').flatMap(({ id, tags }) => (tags?.includes('god') ? [id] : []));

function millisecondsOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Times Blue's turns in one game. Each listing is of a fresh copy of the position, as after a cold replay. */
function timeGame(blue, white, seed, times) {
  const rules = { ...(blue && { [blue]: { seat: 'blue' } }), ...(white && { [white]: { seat: 'white' } }) };
  const chance = new Chance(seed);
  let match = Match.start(catalogue, resolveVariant(catalogue, { gameType: 'santorini', rules }, new Map()).value);
  while (match.game.turn !== null) {
    const { game } = match;
    const move = match.randomChoice(chance);
    const play = millisecondsOf(() => (match = match.play(move)));
    if (game.turn !== 'blue' || game.position.stage.kind === 'place') continue;
    const list = millisecondsOf(() => viewGame({ ...game, position: { ...game.position } }, santorini, match.rules));
    times.push({ list, play });
  }
}

const holders = [null, ...gods];
const times = new Map(holders.map((god) => [god, []]));
// The rounds are interleaved, so that a busy moment falls on every god alike. The first only warms up.
for (let round = 0; round <= GAMES; round++) {
  for (const [index, white] of holders.entries()) {
    for (const blue of holders.filter((god) => god === null || god !== white)) {
      timeGame(blue, white, 100 * round + index, round === 0 ? [] : times.get(blue));
    }
  }
}

function percentile(god, measure, share) {
  const sorted = times
    .get(god)
    .map((time) => time[measure])
    .sort((a, b) => a - b);
  return sorted[Math.ceil(share * sorted.length) - 1];
}

const rounded = (number) => Number(number.toPrecision(2));
const rowOf = (god) => ({
  listings: times.get(god).length,
  'median ms': rounded(percentile(god, 'list', 0.5)),
  'p99 ms': rounded(percentile(god, 'list', 0.99)),
  'p99 against no god': rounded(percentile(god, 'list', 0.99) / percentile(null, 'list', 0.99)),
  'worst ms': rounded(percentile(god, 'list', 1)),
  'p99 ms of a whole Play': rounded(percentile(god, 'play', 0.99)),
});
console.table(Object.fromEntries(holders.map((god) => [god ?? 'no god', rowOf(god)])));

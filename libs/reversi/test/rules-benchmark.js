// What a ply costs under each rule in examples/rules beside `standard`, in random games with every contract checked.
// Usage: npm run build && node libs/reversi/test/rules-benchmark.js [the dist folder of another build to compare with]
const { readdirSync, readFileSync } = require('node:fs');
const { join, resolve } = require('node:path');
const { parse } = require('yaml');

const ROOT = join(__dirname, '../../..');
const ROUNDS = 21;
const PLIES = 3000;

/** Gives a function that plays about PLIES plies, the same each time, and says what one took in microseconds. */
function timerFor(dist, definition) {
  const { builtInVariants, Catalogue, Chance, Match, resolveVariant } = require(resolve(dist, 'libs/rules/src'));
  const catalogue = new Catalogue([require(resolve(dist, 'libs/reversi/src')).reversi]);
  const variant = resolveVariant(catalogue, definition, builtInVariants(catalogue)).value;
  return () => {
    const start = process.cpuUsage();
    let plies = 0;
    for (let seed = 0; plies < PLIES; seed++) {
      const chance = new Chance(seed);
      let match = Match.start(catalogue, variant, { seed });
      for (; match.game.turn !== null; plies++) match = match.play(match.randomChoice(chance));
    }
    const { user, system } = process.cpuUsage(start);
    return (user + system) / plies;
  };
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Each round times one after the other, so that a busy moment falls on both. */
function compare(baseline, timer, rounds) {
  const pairs = Array.from({ length: rounds }, () => [baseline(), timer()]);
  return { microseconds: median(pairs.map(([, time]) => time)), share: median(pairs.map(([a, b]) => a / b)) };
}

function report(name, { microseconds, share }, of, target) {
  console.log(`${name.padEnd(16)}${microseconds.toFixed(1).padStart(6)} µs a ply, ${share.toFixed(2)} of ${of}`);
  if (share < target) process.exitCode = 1;
}

const dist = join(ROOT, 'dist');
const standard = timerFor(dist, { extends: 'standard' });
const [other] = process.argv.slice(2);
// First, since the other build never runs the rules below, which would leave only this one's code less specialised.
if (other)
  report(
    'standard',
    compare(timerFor(other, { extends: 'standard' }), standard, 5 * ROUNDS),
    "the other build's rate",
    0.95,
  );
for (const file of readdirSync(join(ROOT, 'examples/rules')).filter((name) => name.endsWith('.yaml'))) {
  const definition = parse(readFileSync(join(ROOT, 'examples/rules', file), 'utf8'));
  report(definition.name, compare(standard, timerFor(dist, definition), ROUNDS), "standard's rate", 0.2);
}

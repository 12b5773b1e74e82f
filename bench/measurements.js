// Taking measurements, and judging them.
const ROUNDS = 5;

async function timed(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Sums up the milliseconds that moves took. */
function percentiles(taken) {
  const sorted = taken.toSorted((a, b) => a - b);
  const at = (share) => Number(sorted[Math.ceil(share * sorted.length) - 1].toFixed(2));
  return { moves: taken.length, medianMs: at(0.5), p99Ms: at(0.99), slowestMs: at(1) };
}

/** Runs each loop's step over and over, and gives the steps a second. The time includes that of `settle`. */
async function rateOf(steps, seconds, settle) {
  const start = performance.now();
  let done = 0;
  const loop = async (step) => {
    for (; performance.now() - start < seconds * 1000; done++) await step();
  };
  await Promise.all(steps.map(loop));
  await settle?.();
  return (1000 * done) / (performance.now() - start);
}

/**
 * Runs every candidate once a round, after a round to warm up, and prints their rates. The order reverses each
 * time, so a machine that speeds up or slows down favours no candidate. It gives the median of the rounds' own ratios.
 */
async function interleave(candidates) {
  const rounds = [];
  let order = Object.entries(candidates);
  for (let round = 0; round <= ROUNDS; round++, order = order.toReversed()) {
    const rates = {};
    for (const [name, run] of order) rates[name] = await run();
    if (round > 0) rounds.push(rates);
  }
  const summary = (name) => {
    const rates = rounds.map((round) => Math.round(round[name]));
    return [name, { 'a second': median(rates), least: Math.min(...rates), most: Math.max(...rates) }];
  };
  console.table(Object.fromEntries(Object.keys(candidates).map(summary)));
  return (one, other) => median(rounds.map((round) => round[one] / round[other]));
}

/** Prints each measure beside its target, if it has one, and fails the run if one is missed. */
function printResults(measures) {
  const rows = measures.map(({ measure, value, atMost, atLeast }) => ({
    measure,
    value: Number(value.toPrecision(3)),
    ...(atMost !== undefined && { target: `at most ${atMost}`, met: value <= atMost }),
    ...(atLeast !== undefined && { target: `at least ${atLeast}`, met: value >= atLeast }),
  }));
  console.table(rows);
  if (rows.some(({ met }) => met === false)) process.exitCode = 1;
}

module.exports = { interleave, median, percentiles, rateOf, sum, timed, times, printResults };

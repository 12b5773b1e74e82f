// Thousands of games at a person's pace, each followed by both its players, against one game on the same server.
const { setTimeout: sleep } = require('node:timers/promises');
const { setFlagsFromString } = require('node:v8');
const { watchLoop } = require('./loop-delay');
const { percentiles, sum, times } = require('./measurements');
const { Opponents } = require('./opponents');
const { clientOf } = require('./players');
const { randomGame } = require('./random-games');
const { built, probe, requireOpenFiles, untilProjected, withServer } = require('./harness');

const { Chance, seedFor } = built('libs/rules');

/** The least and the most milliseconds between a game's moves. At a person's pace, one game would take hours to time. */
const [PERSON, IDLE] = [
  [5000, 10_000],
  [50, 100],
];
const [AT_ONCE, WARM_UP_MOVES] = [64, 200];
const DELIVERY_MS = 10_000;
const IDLE_SECONDS = 60;

/** Different games for everybody, or the server's caches would flatter it. They are made before anything is timed. */
function scriptWriter() {
  let number = 0;
  return (moves, first = randomGame(number++)) => {
    const scripts = [first];
    while (sum(scripts.map(({ length }) => length)) <= moves) scripts.push(randomGame(number++));
    return scripts;
  };
}

/** `make` is called for each index, a few at a time. */
async function inTurn(length, make) {
  const made = [];
  let next = 0;
  const worker = async () => {
    for (let index = next++; index < length; index = next++) made[index] = await make(index);
  };
  await Promise.all(times(AT_ONCE, worker));
  return made;
}

/** A late event is waited for. */
async function faultsOf(pairs) {
  const count = () => sum(pairs.map(({ faults }) => faults));
  for (const end = performance.now() + DELIVERY_MS; count() > 0 && performance.now() < end;) await sleep(100);
  return count();
}

/** The first moves are spread out and not measured. The measure starts once every game has waited as a person does. */
async function playPaced({ child, loop }, pairs, [least, most], seconds) {
  const start = performance.now() + most;
  const end = start + 1000 * seconds;
  const taken = [];
  let moves = 0;
  const play = async (pair, index) => {
    const chance = new Chance(seedFor(2, index));
    const pause = () => least + chance.below(most - least + 1);
    for (let at = start - most + chance.below(pause()); at < end; at += pause()) {
      await sleep(Math.max(0, at - performance.now()));
      if (at >= start) moves++;
      await pair.move(at >= start ? taken : undefined);
    }
  };
  const started = () => sum(pairs.map(({ games }) => games.length));
  const begin = async () => {
    await sleep(start - performance.now());
    const before = started();
    loop();
    await probe(child);
    return before;
  };
  const [before] = await Promise.all([begin(), Promise.all(pairs.map(play))]);
  const [load, server] = [loop(), await probe(child)];
  if (moves === 0) throw new Error('No move fell within the measure. Give more --games or --seconds.');
  const faults = await faultsOf(pairs);
  return { moves, replaced: started() - before, latency: percentiles(taken), load, server, faults };
}

/** Prints the tally, and gives the rows that count against moves. */
function printQueries({ server, moves }) {
  const counts = new Map();
  for (const { job, text, count } of server.queries) {
    const name = job ? `background: ${job}` : text.replace(/\s+/g, ' ').trim();
    counts.set(name, (counts.get(name) ?? 0) + count);
  }
  console.log(`Queries during ${moves} moves. All but the background ones count against the moves.`);
  for (const [name, count] of [...counts].toSorted((a, b) => b[1] - a[1]))
    console.log(`${String(count).padStart(8)}  ${name}`);
  return server.queries.filter(({ job }) => !job);
}

async function measure({ newDatabase, games, seconds }) {
  requireOpenFiles(2 * games);
  // The load's own full collections would count as the server's delay.
  setFlagsFromString('--heap-growing-percent=400');
  const url = await newDatabase('many');
  const run = async (address, child) => {
    const [call, scriptsFor, watched] = [clientOf(address), scriptWriter(), { child, loop: watchLoop() }];
    const everyone = [];
    /** A pair with enough games for that many moves. `stageOf` says how far the first has got. */
    const seat = async (moves, stageOf = () => 0) => {
      const [first] = scriptsFor(0);
      const plies = stageOf(first);
      const pair = await Opponents.register(address, call, scriptsFor(plies + moves, first));
      everyone.push(pair);
      await pair.start(plies);
      return pair;
    };
    const paced = async (length, pace, duration, stageOf) => {
      const mostMoves = Math.ceil((1000 * duration + pace[1]) / pace[0]);
      const pairs = await inTurn(length, (index) => seat(mostMoves, (moves) => stageOf(moves, index)));
      await untilProjected(url);
      return playPaced(watched, pairs, pace, duration);
    };
    try {
      await inTurn(AT_ONCE, async () => {
        const pair = await seat(WARM_UP_MOVES);
        for (let move = 0; move < WARM_UP_MOVES; move++) await pair.move();
      });
      const faults = await faultsOf(everyone);
      for (const pair of everyone.splice(0)) pair.close();
      const idle = await paced(1, IDLE, Math.min(seconds, IDLE_SECONDS), () => 0);
      console.log(`Bringing ${games} games to their stages...`);
      const loaded = await paced(games, PERSON, seconds, (moves, index) => Math.floor((moves.length * index) / games));
      return { idle, loaded, faults: faults + idle.faults + loaded.faults };
    } finally {
      for (const pair of everyone) pair.close();
    }
  };
  const { idle, loaded, faults } = await withServer(url, run, { probed: true });

  console.table({ idle: idle.latency, [`${games} games`]: loaded.latency });
  console.table({
    "the server's event loop, idle": idle.server.loop,
    "the server's, loaded": loaded.server.loop,
    "the load's, idle": idle.load,
    "the load's, loaded": loaded.load,
  });
  console.log(`${loaded.replaced} games ended and were replaced.`);
  const queries = printQueries(loaded);
  const aMove = (rows) => sum(rows.map(({ count }) => count)) / loaded.moves;
  const ratio = (name) => loaded.latency[name] / idle.latency[name];
  return [
    { measure: 'Many games: queries a move', value: aMove(queries), atMost: 1 },
    {
      measure: 'Many games: those that are not appends',
      value: aMove(queries.filter(({ text }) => !text.includes('append_events'))),
    },
    { measure: 'Many games: median from a move to the opponent / idle', value: ratio('medianMs') },
    { measure: 'Many games: 99th percentile / idle', value: ratio('p99Ms'), atMost: 5 },
    { measure: "Many games: the server's peak resident MB", value: loaded.server.peakMegabytes, atMost: 1000 },
    { measure: 'Many games: events missed or repeated', value: faults, atMost: 0 },
  ];
}

module.exports = { measure };

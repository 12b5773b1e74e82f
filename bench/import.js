// Imports a folder of WTHOR files, against a bare COPY of the same rows, and then beside live play.
const { readdirSync } = require('node:fs');
const { join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { median, timed } = require('./measurements');
const { clientOf, movesPerSecond } = require('./players');
const { outflank, query, untilProjected, withServer } = require('./harness');

const [GAMES, SECONDS, ROUNDS] = [16, 8, 3];

async function bulk({ folder, newDatabase, wthor }) {
  const years = readdirSync(wthor).filter((name) => /\.wtb$/i.test(name));
  const everyFifth = years.filter((_, index) => index % 5 === 0).map((name) => join(wthor, name));
  const part = await outflank(await newDatabase('part'), ['import', ...everyFifth]);

  const url = await newDatabase('whole');
  await query(url, 'CHECKPOINT');
  const whole = await outflank(url, ['import', wthor]);
  const rows = join(folder, 'events.copy');
  await query(url, `COPY (SELECT * FROM events ORDER BY sequence) TO '${rows}'`);
  const bare = await newDatabase('bare');
  await query(url, 'CHECKPOINT');
  const copy = await timed(() => query(bare, `COPY events FROM '${rows}'`));

  for (const { result, seconds, megabytes } of [part, whole])
    console.log(`${result.imported} games, ${result.events} events: ${seconds.toFixed(1)} s, ${megabytes} MB.`);
  console.log(`A bare COPY: ${copy.toFixed(1)} s.`);
  return [
    { measure: 'import time / bare COPY', value: whole.seconds / copy, atMost: 3 },
    { measure: 'peak memory, MB', value: whole.megabytes, atMost: 500 },
    { measure: 'peak memory / that for a fifth of the files', value: whole.megabytes / part.megabytes, atMost: 1.25 },
  ];
}

/** The longest that an event waited to be in the lobby: the age of the first one that it lacks. */
async function worstLag(url, seconds) {
  const sql = `
    SELECT extract(epoch FROM clock_timestamp() - at)::float8 AS lag FROM events
    WHERE sequence = (SELECT sequence + 1 FROM projection_checkpoints WHERE name = 'lobby')`;
  let worst = 0;
  for (const end = performance.now() + seconds * 1000; performance.now() < end; await sleep(250))
    worst = Math.max(worst, (await query(url, sql))[0]?.lag ?? 0);
  return worst;
}

async function untilImporting(url, requireRunning) {
  const imported = async () => (await query(url, `SELECT count(*) FROM lobby_games WHERE origin = 'import'`))[0].count;
  for (const before = await imported(); (await imported()) === before; await sleep(200)) requireRunning();
}

async function live({ newDatabase, wthor }) {
  const url = await newDatabase('live');
  return withServer(url, async (address) => {
    const call = clientOf(address);
    const measure = (games) => Promise.all([movesPerSecond(call, games, SECONDS), worstLag(url, SECONDS)]);
    await movesPerSecond(call, GAMES, SECONDS);
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      // Otherwise the server would still be projecting the last round's import.
      await untilProjected(url);
      const [[many], [one]] = [await measure(GAMES), await measure(1)];
      const stop = new AbortController();
      let hasEnded = false;
      const importing = outflank(url, ['import', wthor], stop.signal).finally(() => (hasEnded = true));
      const requireRunning = () => {
        if (hasEnded) throw new Error('The import ended before play beside it was measured. Give a larger folder.');
      };
      await untilImporting(url, requireRunning);
      const lagAlone = await worstLag(url, 3);
      const [[manyBeside, lag], [oneBeside]] = [await measure(GAMES), await measure(1)];
      requireRunning();
      stop.abort();
      const { result } = await importing;
      rounds.push({ many, manyBeside, one, oneBeside, lag: Math.max(lag, lagAlone), imported: result.imported });
    }
    console.table(rounds);
    const share = (beside, idle) => median(rounds.map((round) => round[beside] / round[idle]));
    return [
      { measure: `moves of ${GAMES} games beside an import / idle`, value: share('manyBeside', 'many'), atLeast: 0.5 },
      { measure: 'moves of one game beside an import / idle', value: share('oneBeside', 'one'), atLeast: 0.5 },
      { measure: "the lobby's worst lag, s", value: Math.max(...rounds.map(({ lag }) => lag)), atMost: 2 },
    ];
  });
}

module.exports = { measure: async (cluster) => [...(await bulk(cluster)), ...(await live(cluster))] };

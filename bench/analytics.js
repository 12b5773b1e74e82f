// Times what an analyst does on a folder of WTHOR files, against its import and against a plain read of a game.
const { join } = require('node:path');
const { median, timed } = require('./measurements');
const { clientOf, movesPerSecond } = require('./players');
const { ADMIN, outflank, query, withServer } = require('./harness');

const [SAMPLES, GAMES, SECONDS] = [200, 16, 6];

async function wholeLogCommands(url, folder, wthor) {
  const runs = {
    import: await outflank(url, ['import', wthor]),
    rebuild: await outflank(url, ['rebuild']),
    verify: await outflank(url, ['verify']),
    'Parquet of moves': await outflank(url, ['export', 'moves', '--format', 'parquet', '--out', join(folder, 'moves')]),
  };
  console.table(runs, ['seconds', 'megabytes']);
  return Object.entries(runs)
    .slice(1)
    .flatMap(([name, { seconds, megabytes }]) => [
      { measure: `${name} / import`, value: seconds / runs.import.seconds, atMost: 2 },
      { measure: `${name}: peak memory, MB`, value: megabytes, atMost: 500 },
    ]);
}

/** The positions are those of real games, spread over the log and over their plies. */
async function analyticsReads(url, call) {
  const games = await query(
    url,
    `SELECT id, (SELECT array_agg(move ORDER BY ply) FROM analytics.moves WHERE game_id = id) AS moves
     FROM (SELECT id FROM analytics.games ORDER BY md5(id::text) LIMIT ${SAMPLES}) sample`,
  );
  const paths = ({ id, moves }, index) => {
    const upTo = (plies) => `variant=tournament&moves=${moves.slice(0, index % (plies + 1)).join('')}`;
    return {
      state: `/v1/games/${id}`,
      explorer: `/v1/analytics/explorer?${upTo(20)}`,
      search: `/v1/analytics/positions?${upTo(60)}`,
      ...(index % 10 === 0 && { 'results by year': '/v1/analytics/results?groupBy=year' }),
      ...(index % 40 === 0 && { 'results by player': '/v1/analytics/results?groupBy=player' }),
    };
  };
  let times;
  // The first round warms up, so the state is read from the node's cache: the quickest that a read gets.
  for (let round = 0; round < 2; round++) {
    times = {};
    for (const [name, path] of games.map(paths).flatMap(Object.entries))
      (times[name] ??= []).push(1000 * (await timed(() => call('GET', path, ADMIN))));
  }
  const ms = Object.fromEntries(Object.entries(times).map(([name, each]) => [name, median(each)]));
  console.table(
    Object.entries(times).map(([name, each]) => ({ name, medianMs: ms[name], worstMs: Math.max(...each) })),
  );
  return [
    { measure: 'explorer / state read', value: ms.explorer / ms.state, atMost: 10 },
    { measure: 'position search / state read', value: ms.search / ms.state, atMost: 10 },
    { measure: 'results by year, ms', value: ms['results by year'], atMost: 100 },
  ];
}

async function besideRunaway(call) {
  await movesPerSecond(call, GAMES, 3);
  const idle = await movesPerSecond(call, GAMES, SECONDS);
  const sql = 'SELECT count(*) FROM moves a, moves b';
  const runaway = call('POST', '/v1/analytics/sql', ADMIN, { sql }).catch(({ message }) => console.log(message));
  const beside = await movesPerSecond(call, GAMES, SECONDS);
  await runaway;
  return { measure: `moves of ${GAMES} games beside a runaway query / idle`, value: beside / idle, atLeast: 0.5 };
}

async function measure({ folder, newDatabase, wthor }) {
  const url = await newDatabase('archive');
  const measures = await wholeLogCommands(url, folder, wthor);
  // Otherwise autovacuum would run while the answers are timed.
  await query(url, 'VACUUM ANALYZE');
  await withServer(url, async (address) => {
    const call = clientOf(address);
    measures.push(...(await analyticsReads(url, call)), await besideRunaway(call));
  });
  return measures;
}

module.exports = { measure };

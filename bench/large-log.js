// Play, and replays of games that the node has not seen, on a log of 9 million events and on a nearly empty one.
const { writeFile } = require('node:fs/promises');
const { join } = require('node:path');
const { interleave, rateOf, timed } = require('./measurements');
const { clientOf, seatPlayers } = require('./players');
const { randomGame } = require('./random-games');
const { outflank, query, untilProjected, withServers } = require('./harness');

const [LARGE, SMALL] = [9_000_000, 130_000];
const [GAMES, SECONDS, REPLAYS, READERS] = [64, 4, 2000, 8];
const [EVENTS_A_GAME, GAMES_A_FILE] = [64, 20_000];

/** Imports random games until the log is that long, and leaves no work behind for the time of the measurement. */
async function fill(url, folder, events) {
  const [{ head }] = await query(url, 'SELECT coalesce(max(sequence), 0)::int AS head FROM events');
  const last = Math.ceil(events / EVENTS_A_GAME);
  const files = [];
  for (let first = Math.floor(head / EVENTS_A_GAME); first < last; first += GAMES_A_FILE) {
    const transcript = (_, index) =>
      randomGame(first + index)
        .join('')
        .replaceAll('pass', '');
    files.push(join(folder, `games-${first}.txt`));
    await writeFile(files.at(-1), Array.from({ length: Math.min(GAMES_A_FILE, last - first) }, transcript).join('\n'));
  }
  if (files.length > 0) {
    console.log(`Filling a log with ${events} events...`);
    await outflank(url, ['import', ...files]);
    await outflank(url, ['rebuild']);
  }
  await query(url, 'VACUUM ANALYZE');
  await query(url, 'CHECKPOINT');
}

/** Each round reads other games, where the log has enough. A read at a ply folds the game from the log. */
function replaying(url, call) {
  const sample = `SELECT id FROM analytics.games WHERE origin = 'import' ORDER BY random() LIMIT ${REPLAYS}`;
  return async () => {
    const games = await query(url, sample);
    const count = games.length;
    const reader = async () => {
      while (games.length > 0) await call('GET', `/v1/games/${games.pop().id}?ply=9`);
    };
    return count / (await timed(() => Promise.all(Array.from({ length: READERS }, reader))));
  };
}

async function measure({ folder, keptDatabase, newDatabase }) {
  const [large, small] = [await keptDatabase('large'), await newDatabase('small')];
  await fill(large, folder, LARGE);
  await fill(small, folder, SMALL);
  return withServers([large, small], async (addresses) => {
    const [onLarge, onSmall] = addresses.map(clientOf);
    const on = (url, steps) => () => rateOf(steps, SECONDS, () => untilProjected(url));
    const ratio = await interleave({
      'moves, large log': on(large, await seatPlayers(GAMES, onLarge)),
      'moves, small log': on(small, await seatPlayers(GAMES, onSmall)),
      'replays, large log': replaying(large, onLarge),
      'replays, small log': replaying(small, onSmall),
    });
    return ['moves', 'replays'].map((what) => ({
      measure: `${what} on 9 million events / on a small log`,
      value: ratio(`${what}, large log`, `${what}, small log`),
      atLeast: 0.9,
    }));
  });
}

module.exports = { measure };

// Times a person's moves on a throwaway server, idle and then beside a playtest and ten games between bots.
const { setTimeout: sleep } = require('node:timers/promises');
const { percentiles } = require('./measurements');
const { clientOf, timeMoves } = require('./players');
const { ADMIN, withServer } = require('./harness');

const [SECONDS, ROUNDS] = [10, 3];
const BOT = 'strong';
const BOT_GAMES = 10;
const WARM_UP_SECONDS = 3;

const pause = () => sleep(10);

/** Keeps the games running, with a new one for each that ends. The function that it gives stops that, and counts plies. */
async function startBotGames(call) {
  const start = async () => {
    const { state } = await call('POST', '/v1/games', ADMIN, {});
    for (const seat of Object.keys(state.seats))
      await call('POST', `/v1/games/${state.id}/bots`, ADMIN, { bot: BOT, seat });
    return state.id;
  };
  const ids = await Promise.all(Array.from({ length: BOT_GAMES }, start));
  let [running, pliesOfEnded, plies] = [true, 0, 0];
  const replacing = (async () => {
    while (running) {
      await sleep(1000);
      let pliesOfOthers = 0;
      for (const [index, id] of ids.entries()) {
        const { status, ply } = await call('GET', `/v1/games/${id}`);
        if (status === 'ended') [ids[index], pliesOfEnded] = [await start(), pliesOfEnded + ply];
        else pliesOfOthers += ply;
      }
      plies = pliesOfEnded + pliesOfOthers;
    }
  })();
  return async () => {
    running = false;
    await replacing;
    return plies;
  };
}

async function round(call) {
  const { token } = await call('POST', '/v1/players', undefined, { name: 'Ada' });
  await timeMoves(call, token, WARM_UP_SECONDS, pause);
  const idle = await timeMoves(call, token, SECONDS, pause);

  const { id } = await call('POST', '/v1/playtests', ADMIN, {
    variant: 'standard',
    games: 10_000,
    bot: 'mcts',
    seed: 1,
  });
  const stopBots = await startBotGames(call);
  await timeMoves(call, token, WARM_UP_SECONDS, pause);
  const loaded = await timeMoves(call, token, SECONDS, pause);
  const botMoves = await stopBots();
  const { status, progress } = await call('GET', `/v1/jobs/${id}`, ADMIN);
  if (status !== 'running' || botMoves === 0)
    throw new Error(`No load: the playtest is ${status}, and bots made ${botMoves} moves.`);
  console.error(`Bots made ${botMoves} moves, and the playtest reached ${JSON.stringify(progress)}.`);
  return { idle, loaded };
}

async function measure({ newDatabase }) {
  const rounds = [];
  while (rounds.length < ROUNDS)
    rounds.push(await withServer(await newDatabase(`round${rounds.length}`), (address) => round(clientOf(address))));
  const [idle, loaded] = ['idle', 'loaded'].map((phase) => percentiles(rounds.flatMap((each) => each[phase])));
  console.table({ idle, loaded });
  return [{ measure: '99th percentile, loaded / idle', value: loaded.p99Ms / idle.p99Ms, atMost: 3 }];
}

module.exports = { measure };

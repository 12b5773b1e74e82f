// Times a bot's replies to a player with one game, alone and then while another player keeps 50 games going.
const { setTimeout: sleep } = require('node:timers/promises');
const { withServer } = require('./harness');
const { median } = require('./measurements');
const { clientOf } = require('./players');

const BUSY_GAMES = 50;
const SECONDS = { alone: 5, beside: 30 };

/** Plays white against a bot until the signal, in one game after another. Gives the time that each reply took. */
async function playAgainst(call, { token }, bot, pollMs, signal) {
  const times = [];
  let state;
  while (!signal.aborted) {
    if (state?.turn) {
      const [move] = state.legalMoves;
      ({ state } = await call('POST', `/v1/games/${state.id}/${move ? 'play' : 'pass'}`, token, { move }));
    } else {
      ({ state } = await call('POST', '/v1/games', token, { seat: 'white' }));
      ({ state } = await call('POST', `/v1/games/${state.id}/bots`, token, { bot }));
    }
    if (!state.turn) continue;
    const start = performance.now();
    while (state.turn === 'black' && !signal.aborted) {
      await sleep(pollMs);
      state = await call('GET', `/v1/games/${state.id}`);
    }
    if (state.turn !== 'black') times.push(performance.now() - start);
    await sleep(250);
  }
  return times;
}

const summary = (times) => ({
  replies: times.length,
  medianMs: Math.round(median(times)),
  slowestMs: Math.round(Math.max(...times)),
});

async function round(call) {
  const [ada, bo] = await Promise.all(['Ada', 'Bo'].map((name) => call('POST', '/v1/players', undefined, { name })));
  const alone = await playAgainst(call, ada, 'greedy', 10, AbortSignal.timeout(SECONDS.alone * 1000));
  const signal = AbortSignal.timeout(SECONDS.beside * 1000);
  const busy = Promise.all(Array.from({ length: BUSY_GAMES }, () => playAgainst(call, bo, 'mcts', 1000, signal)));
  await sleep(2000);
  const beside = await playAgainst(call, ada, 'greedy', 10, signal);
  const rows = { alone: summary(alone), beside: summary(beside), 'the busy player': summary((await busy).flat()) };
  console.table(rows);
  return [{ measure: 'median reply beside 50 games, in ms', value: rows.beside.medianMs, atMost: 500 }];
}

const measure = async ({ newDatabase }) => withServer(await newDatabase('bots'), (address) => round(clientOf(address)));

module.exports = { measure };

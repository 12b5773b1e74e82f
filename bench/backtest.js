// Imports a folder of WTHOR files, and backtests changes of scoring on all of its games.
const { readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { outflank, query } = require('./harness');

const DRAFTS = {
  komi: { komi: { points: 2.5 } },
  'a rule with score': {
    'rule:groups': { summary: 'The biggest group counts.', score: 'max(groups(myDiscs).map(group, size(group)))' },
  },
};

/** From Linux's /proc, which counts in hundredths. `field` is the first of a pair: user time, then system time. */
function cpuSeconds(pid, field) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[field - 3]) + Number(fields[field - 2])) / 100;
}
const [OWN, ENDED_CHILDREN] = [14, 16];

/** The processor time of the backtest's Postgres process, as last seen before it ended. */
async function postgresSeconds(url, isRunning) {
  const sql = `SELECT pid FROM pg_stat_activity WHERE application_name = 'outflank backtest'`;
  const seen = new Map();
  for (; isRunning(); await sleep(500))
    for (const { pid } of await query(url, sql)) {
      try {
        seen.set(pid, cpuSeconds(pid, OWN));
      } catch {
        // It has just ended.
      }
    }
  return [...seen.values()].reduce((sum, seconds) => sum + seconds, 0);
}

async function measure({ folder, keptDatabase, wthor }) {
  const url = await keptDatabase('backtest');
  await outflank(url, ['import', wthor]);
  const measures = [];
  for (const [name, rules] of Object.entries(DRAFTS)) {
    const draft = join(folder, 'draft.json');
    writeFileSync(draft, JSON.stringify({ extends: 'standard', rules }));
    let isRunning = true;
    const before = cpuSeconds('self', ENDED_CHILDREN);
    const [{ result, seconds, megabytes }, postgres] = await Promise.all([
      outflank(url, ['variant', 'backtest', draft, '--on', 'tournament']).finally(() => (isRunning = false)),
      postgresSeconds(url, () => isRunning),
    ]);
    const node = cpuSeconds('self', ENDED_CHILDREN) - before;
    const times = `${seconds.toFixed(1)} s, with ${node.toFixed(1)} s of processor time and ${postgres.toFixed(1)} s in Postgres`;
    console.log(`${name}: ${result.games} games, ${result.winnerChanged} changed. ${times}.`);
    measures.push(
      { measure: `${name}: games a second of processor time`, value: result.games / (node + postgres), atLeast: 1000 },
      { measure: `${name}: peak memory, MB`, value: megabytes, atMost: 500 },
    );
  }
  return measures;
}

module.exports = { measure };

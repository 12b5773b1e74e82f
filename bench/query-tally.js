// Counts the statements that a process sends to Postgres, by their text.

/** Work that runs on a timer, whether or not anybody moves. A statement that matches nothing here counts against moves. */
const BACKGROUND = {
  'log tail': /\|\| \(SELECT max\(sequence\) FROM events\)\)|^SELECT stream, version, sequence::float8 FROM events/,
  'changes of identity': /FROM identity_changes/,
  "the database's time": /^SELECT extract\(epoch FROM clock_timestamp\(\)\)/,
  projections: /SET LOCAL jit = off[^]*projection_checkpoints/,
  'agenda of bots and clocks': /WITH orphans AS/,
  uptime: /\buptime\b|^SELECT FROM event_log_lock FOR SHARE$/,
  'jobs and uploads': /^\s*(UPDATE jobs|DELETE FROM (jobs|job_checkpoints|uploads))\b/,
  'tournament sweep': /SELECT DISTINCT t\.id\s+FROM tournament_pairings/,
  'abandoned games and seeks': /FROM lobby_games\s+WHERE status = 'waiting'|DELETE FROM seeks/,
  'analytics upkeep': /pg_terminate_backend|FROM stats_incomplete/,
};

const jobOf = (text) => Object.keys(BACKGROUND).find((job) => BACKGROUND[job].test(text));

/** Gives a function that lists `{ job, text, count }` since it was last called. `job` names background work. */
function tallyQueries(Client) {
  // A transaction is one entry, since BEGIN and COMMIT say nothing of whose they are. Texts are matched only on demand.
  let [single, transactions] = [new Map(), new Map()];
  const open = new WeakMap();
  const { query } = Client.prototype;
  Client.prototype.query = function (config, ...rest) {
    const text = config.text ?? config;
    if (/^(BEGIN|START TRANSACTION)\b/.test(text)) open.set(this, []);
    const statements = open.get(this);
    if (statements) statements.push(text);
    else single.set(text, (single.get(text) ?? 0) + 1);
    if (statements && /^(COMMIT|ROLLBACK);?$/.test(text)) {
      const whole = statements.join('\0');
      transactions.set(whole, (transactions.get(whole) ?? 0) + 1);
      open.delete(this);
    }
    return query.call(this, config, ...rest);
  };
  return () => {
    const rows = [...single].map(([text, count]) => ({ job: jobOf(text), text, count }));
    for (const [whole, count] of transactions) {
      const job = jobOf(whole);
      rows.push(...whole.split('\0').map((text) => ({ job, text, count })));
    }
    [single, transactions] = [new Map(), new Map()];
    return rows;
  };
}

module.exports = { tallyQueries };

// Preloaded into a measured server. It answers each message from its parent with what has happened since the last.
const { createRequire } = require('node:module');
const { isMainThread } = require('node:worker_threads');
const { watchLoop } = require('./loop-delay');
const { tallyQueries } = require('./query-tally');

if (isMainThread) {
  // The server's own copy of pg, since the benchmarks have another.
  const queries = tallyQueries(createRequire(process.argv[1])('pg').Client);
  const loop = watchLoop();
  process.on('message', () =>
    process.send({ queries: queries(), loop: loop(), peakMegabytes: process.resourceUsage().maxRSS / 1024 }),
  );
  process.channel.unref();
}

// Preloaded into a measured command, to report its memory in kB on descriptor 3.
const { writeSync } = require('node:fs');
const { setFlagsFromString } = require('node:v8');
const { runInNewContext } = require('node:vm');
const { isMainThread } = require('node:worker_threads');

/** What a full collection leaves. Resident memory also holds garbage, of which V8 keeps more on a larger machine. */
function liveKilobytes() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1024;
}

if (isMainThread) {
  process.on('SIGUSR2', () => writeSync(3, String(liveKilobytes())));
  process.once('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));
}

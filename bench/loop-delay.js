// How late this process's event loop runs, and how busy it is.
const { monitorEventLoopDelay } = require('node:perf_hooks');

const SAMPLE_MS = 10;

/** Gives a function that reports on the time since it was last called. */
function watchLoop() {
  const delays = monitorEventLoopDelay({ resolution: SAMPLE_MS });
  delays.enable();
  let before = performance.eventLoopUtilization();
  // The histogram holds the nanoseconds from one sample to the next.
  const late = (nanoseconds) => Number(Math.max(0, nanoseconds / 1e6 - SAMPLE_MS).toFixed(2));
  return () => {
    const now = performance.eventLoopUtilization();
    const busyPercent = Math.round(100 * performance.eventLoopUtilization(now, before).utilization);
    const report = { p99DelayMs: late(delays.percentile(99)), worstDelayMs: late(delays.max), busyPercent };
    delays.reset();
    before = now;
    return report;
  };
}

module.exports = { watchLoop };

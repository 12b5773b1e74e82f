/** Runs `work` one at a time. Callers share a run, but never one that began before they called, which could be stale. */
export function shareRuns(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<unknown> = Promise.resolve();
  let queued: Promise<void> | null = null;
  return () => {
    if (queued) return queued;
    const run = running.then(() => {
      queued = null;
      return work();
    });
    running = run.catch(() => undefined);
    return (queued = run);
  };
}

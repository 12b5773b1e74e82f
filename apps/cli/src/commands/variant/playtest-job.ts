import type { OutflankClient } from '@outflank/client';
import type { PlaytestReport, PlaytestOptions } from '@outflank/variants';
import { withProgress } from '../../progress-bar';
import { followJob, startJob, type Subject } from './server-job';

/** Starts a playtest job on the server, and waits for its result. The signal cancels the job. */
export async function playOnServer(
  client: OutflankClient,
  subject: Subject,
  options: PlaytestOptions & { readonly games: number },
  signal: AbortSignal,
): Promise<PlaytestReport> {
  const id = await startJob(subject, (rules) => client.jobs.startPlaytest({ ...options, ...rules }));
  const result = await withProgress(options.games, (show) =>
    followJob(client, { kind: 'playtest', id, signal, onProgress: (job) => show(job.progress.done, job.waiting) }),
  );
  return result as PlaytestReport;
}

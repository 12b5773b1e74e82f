import { setTimeout as sleep } from 'node:timers/promises';
import { type OutflankClient, OutflankError } from '@outflank/client';
import { Refused } from '@outflank/rules';
import type { PlaytestReport, PlaytestOptions } from '@outflank/variants';
import type { DefinitionFile } from '../../definitions/definition-file';
import { InvalidFile, FileReport } from '../../definitions/report';
import { messageOf } from '../../failure';
import { type ShowProgress, withProgress } from '../../progress-bar';
import { warn, warnLines } from '../../terminal';

const POLL_MS = 250;
/** The job survives a server restart, so the command keeps retrying during one. */
const OUTAGE_MS = 60_000;
/** Shorter than the time that a command is given to exit after a stop signal. */
const CANCEL_MS = 10_000;

type JobOptions = PlaytestOptions & { readonly games: number };

/** Starts a playtest job on the server, and waits for its result. The signal cancels the job. */
export async function playOnServer(
  client: OutflankClient,
  subject: string | DefinitionFile,
  options: JobOptions,
  signal: AbortSignal,
): Promise<PlaytestReport> {
  // The signal does not abort this request, since cancelling needs the job's id from the response.
  const id = await start(client, subject, options);
  const retrying = client.with({ signal, retry: { forMs: OUTAGE_MS } });
  try {
    return await withProgress(options.games, (show) => follow(retrying, id, show, signal));
  } catch (error) {
    const stillRunning = `The playtest may still be running, as /v1/jobs/${id}.`;
    if (!signal.aborted) {
      if (error instanceof OutflankError) warn(stillRunning);
      throw error;
    }
    await client
      .with({ timeoutMs: CANCEL_MS })
      .jobs.cancel(id)
      .catch((cause: unknown) => {
        throw new Error(`Could not cancel: ${messageOf(cause)} ${stillRunning}`, { cause });
      });
    throw signal.reason;
  }
}

async function start(client: OutflankClient, subject: string | DefinitionFile, options: JobOptions): Promise<string> {
  const isName = typeof subject === 'string';
  const body = { ...options, ...(isName ? { variant: subject } : { definition: { ...subject.definition } }) };
  try {
    const { id } = await client.jobs.startPlaytest(body);
    if (!isName) warnLines(new FileReport(subject).lines());
    return id;
  } catch (error) {
    const isInFile = !isName && error instanceof OutflankError && error.code === 'invalid-variant';
    throw isInFile ? new InvalidFile(subject, error.problem) : error;
  }
}

async function follow(
  client: OutflankClient,
  id: string,
  show: ShowProgress,
  signal: AbortSignal,
): Promise<PlaytestReport> {
  while (true) {
    const { status, waiting, progress, result, error } = await client.jobs.get(id);
    if (result && 'variant' in result) return result;
    if (error) throw new Refused(error);
    if (status !== 'running') throw new Refused({ code: status, detail: `The playtest was ${status} on the server.` });
    show(progress.done, waiting);
    await sleep(POLL_MS, undefined, { signal });
  }
}

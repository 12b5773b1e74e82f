import { setTimeout as sleep } from 'node:timers/promises';
import { type OutflankClient, OutflankError, type Schemas } from '@outflank/client';
import { Refused } from '@outflank/rules';
import type { DefinitionFile } from '../../definitions/definition-file';
import { InvalidFile, FileReport } from '../../definitions/report';
import { messageOf } from '../../failure';
import { warn, warnLines } from '../../terminal';

const POLL_MS = 250;
/** The job survives a server restart, so the command keeps retrying during one. */
const OUTAGE_MS = 60_000;
/** Shorter than the time that a command is given to exit after a stop signal. */
const CANCEL_MS = 10_000;

/** A variant's name, or a file. */
export type Subject = string | DefinitionFile;
type Job = Schemas['JobDto'];

/** Gives the job's id. No signal aborts this request, since cancelling needs that id. */
export async function startJob(
  subject: Subject,
  send: (rules: { variant: string } | { definition: Record<string, unknown> }) => Promise<{ id: string }>,
): Promise<string> {
  const isName = typeof subject === 'string';
  try {
    const { id } = await send(isName ? { variant: subject } : { definition: { ...subject.definition } });
    if (!isName) warnLines(new FileReport(subject).lines());
    return id;
  } catch (error) {
    const isInFile = !isName && error instanceof OutflankError && error.code === 'invalid-variant';
    throw isInFile ? new InvalidFile(subject, error.problem) : error;
  }
}

interface Following {
  readonly kind: 'playtest' | 'backtest';
  readonly id: string;
  /** Cancels the job. */
  readonly signal: AbortSignal;
  readonly onProgress: (job: Job) => void;
}

/** Waits for a job's result. */
export async function followJob(client: OutflankClient, following: Following): Promise<NonNullable<Job['result']>> {
  const { kind, id, signal } = following;
  try {
    return await poll(client.with({ signal, retry: { forMs: OUTAGE_MS } }), following);
  } catch (error) {
    const stillRunning = `The ${kind} may still be running, as /v1/jobs/${id}.`;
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

async function poll(client: OutflankClient, { kind, id, signal, onProgress }: Following) {
  while (true) {
    const job = await client.jobs.get(id);
    const { status, result, error } = job;
    if (result) return result;
    if (error) throw new Refused(error);
    if (status !== 'running') throw new Refused({ code: status, detail: `The ${kind} was ${status} on the server.` });
    onProgress(job);
    await sleep(POLL_MS, undefined, { signal });
  }
}

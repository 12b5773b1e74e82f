// Runs on a worker thread, with its own copy of the game types and the plugins.
import { chooseMove, review, type MoveRequest, type ReviewRequest } from '@outflank/bots';
import { Refused, type Refusal } from '@outflank/rules';
import { giveWay } from '../give-way';
import type { PluginFile } from '../plugins/load-plugins';
import { loadOnThread, threadCatalogue } from '../plugins/thread-catalogue';

export interface Setup {
  readonly plugins: readonly PluginFile[];
  readonly niceness: number;
  /** Shared with the main thread, which sets its one number to ask for an answer now. */
  readonly hurry: Int32Array;
}

export type Task = { kind: 'move'; request: MoveRequest } | { kind: 'review'; request: ReviewRequest };

/** A refusal is returned, since an error loses its fields on the way to another thread. */
export type Outcome = { answer: object; complete: boolean } | { refusal: Refusal };

/** Even in a hurry, a bot gets long enough to see a blunder. */
const LEAST_MS = 20;

let setup: Setup | undefined;

export async function load(given: Setup): Promise<void> {
  if (setup) return;
  await loadOnThread(given.plugins);
  setup = given;
  giveWay(setup.niceness);
}

export function think({ task, limitMs }: { task: Task; limitMs: number }): Outcome {
  if (!setup) throw new Error('The worker has not loaded its rules.');
  const [catalogue, { hurry }] = [threadCatalogue(), setup];
  const start = performance.now();
  let complete = true;
  const shouldStop = (): boolean => {
    const spent = performance.now() - start;
    complete &&= spent < limitMs && (spent < LEAST_MS || Atomics.load(hurry, 0) === 0);
    return !complete;
  };
  try {
    const answer =
      task.kind === 'move'
        ? chooseMove(catalogue, task.request, shouldStop)
        : review(catalogue, task.request, shouldStop);
    return { answer, complete };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { refusal: { code: error.code, detail: error.detail, fields: error.fields } };
  }
}

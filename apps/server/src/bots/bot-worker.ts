// Runs on a worker thread, with its own copy of the game types and the plugins.
import { chooseMove, review, type MoveRequest, type ReviewRequest } from '@outflank/bots';
import type { PluginFile } from '@outflank/catalogue';
import { loadOnThread, threadCatalogue } from '../plugins/thread-catalogue';
import { answerOf, type Answer } from '../threads/answer';
import { giveWay } from '../threads/give-way';

export interface Setup {
  readonly plugins: readonly PluginFile[];
  readonly niceness: number;
  /** Shared with the main thread, which sets its one number to ask for an answer now. */
  readonly hurry: Int32Array;
}

export type Task = { kind: 'move'; request: MoveRequest } | { kind: 'review'; request: ReviewRequest };

export interface Thought {
  readonly answer: object;
  /** False if it ran out of time, or was hurried. */
  readonly complete: boolean;
}

/** Even in a hurry, a bot gets long enough to see a blunder. */
const LEAST_MS = 20;

let setup: Setup | undefined;

export async function load(given: Setup): Promise<void> {
  if (setup) return;
  await loadOnThread(given.plugins);
  setup = given;
  giveWay(setup.niceness);
}

export function think({ task, limitMs }: { task: Task; limitMs: number }): Answer<Thought> {
  if (!setup) throw new Error('The worker has not loaded its rules.');
  const [catalogue, { hurry }] = [threadCatalogue(), setup];
  const start = performance.now();
  let complete = true;
  const shouldStop = (): boolean => {
    const spent = performance.now() - start;
    complete &&= spent < limitMs && (spent < LEAST_MS || Atomics.load(hurry, 0) === 0);
    return !complete;
  };
  return answerOf(() => {
    const answer =
      task.kind === 'move'
        ? chooseMove(catalogue, task.request, shouldStop)
        : review(catalogue, task.request, shouldStop);
    return { answer, complete };
  });
}

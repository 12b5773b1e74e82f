// Runs on a worker thread.
import { answerTrial, checkExamples } from '@outflank/rules';
import type { Draft, ExampleCheck, TrialQuestion, TrialRequest } from '@outflank/rules';
import type { TaskContext } from '../pool/task';

function stopAfter(budgetMs: number, { isHurried }: TaskContext): () => boolean {
  const deadline = performance.now() + budgetMs;
  return () => isHurried() || performance.now() > deadline;
}

export function examples({ draft, budgetMs }: { draft: Draft; budgetMs: number }, context: TaskContext): ExampleCheck {
  return checkExamples(context.catalogue, draft, stopAfter(budgetMs, context));
}

export function trial(
  { request, budgetMs }: { request: TrialRequest<TrialQuestion>; budgetMs: number },
  context: TaskContext,
): unknown {
  return answerTrial(context.catalogue, request, stopAfter(budgetMs, context));
}

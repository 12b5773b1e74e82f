// For threads that use the database. The others keep to `answer.ts`, and so never load it.
import { DatabaseUnavailable, isUnavailable } from '@outflank/database';
import { Refused, type Refusal } from '@outflank/rules';
import { refusalOf } from './answer';

/** An error in a form that keeps its kind on the way between threads. */
export type Failure = { readonly refusal: Refusal } | { readonly unavailable: true } | { readonly stack: string };

export function failureOf(error: unknown): Failure {
  if (isUnavailable(error)) return { unavailable: true };
  if (error instanceof Refused) return { refusal: refusalOf(error) };
  return { stack: (error as Partial<Error> | null | undefined)?.stack ?? String(error) };
}

export function errorOf(failure: Failure): Error {
  if ('unavailable' in failure) return new DatabaseUnavailable();
  return 'refusal' in failure ? new Refused(failure.refusal) : new Error(`A worker thread failed: ${failure.stack}`);
}

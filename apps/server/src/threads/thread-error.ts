// For the threads that use the database, whose outages must be recognised on the main thread.
import { DatabaseUnavailable, isUnavailable } from '@outflank/database';
import { Refused, type Refusal } from '@outflank/rules';

/** An error in a form that keeps its kind between threads. */
export type ThreadError = { readonly refusal: Refusal } | { readonly unavailable: true } | { readonly stack: string };

export function encodeError(error: unknown): ThreadError {
  if (isUnavailable(error)) return { unavailable: true };
  if (error instanceof Refused) return { refusal: { code: error.code, detail: error.detail, fields: error.fields } };
  return { stack: (error as Partial<Error> | null | undefined)?.stack ?? String(error) };
}

export function decodeError(error: ThreadError): Error {
  if ('unavailable' in error) return new DatabaseUnavailable();
  return 'refusal' in error ? new Refused(error.refusal) : new Error(`A worker thread failed: ${error.stack}`);
}

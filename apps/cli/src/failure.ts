import { warn } from './terminal';

export const EXIT = { failed: 1, usage: 2, skipped: 3 } as const;

/** A mistake in the arguments or settings. It has an exit code of its own. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

/** Prints the error, and gives the exit code. */
export function reportFailure(error: unknown): number {
  warn(`error: ${messageOf(error)}`);
  if (isBug(error)) {
    for (const line of error.stack?.split('\n') ?? []) if (/^\s+at /.test(line)) warn(line);
  }
  const isUsageError =
    error instanceof UsageError || ['invalid-request', 'invalid-plugin'].includes(codeOf(error) ?? '');
  return isUsageError ? EXIT.usage : EXIT.failed;
}

/** The code of a system error or a refusal, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  const code = typeof error === 'object' && error !== null && 'code' in error ? error.code : undefined;
  return typeof code === 'string' ? code : undefined;
}

export function messageOf(error: unknown): string {
  // A connection tried at several addresses fails with an empty message of its own.
  if (error instanceof AggregateError && !error.message) return error.errors.map(messageOf).join('; ');
  return error instanceof Error ? error.message : String(error);
}

function isBug(error: unknown): error is Error {
  return (error instanceof TypeError || error instanceof ReferenceError) && codeOf(error) === undefined;
}

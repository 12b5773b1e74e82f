import { PostgresClient } from './postgres-client';
import { DatabaseUnavailable, isUnavailable } from './unavailable';

/** Where a URL points, without its password. Throws if it is no Postgres URL. */
export function describeServer(url: string): string {
  try {
    // pg reads any other text as a database's name, and would then quote it, password and all.
    if (!/^postgres(ql)?:\/\//i.test(url)) throw new TypeError('Invalid URL');
    const { host, port, database } = new PostgresClient(url);
    return `${host}:${port}/${database ?? ''}`;
  } catch (error) {
    // Other errors, such as a missing certificate file, have a clear message of their own.
    if (!/^(Invalid URL|URI malformed)/.test((error as Error).message)) throw error;
  }
  throw new Error(
    'The database URL must look like postgres://user:password@host:5432/database. ' +
      'Percent-encode any / ? # or % in the password.',
  );
}

export function connectionFailure(server: string, cause: unknown): Error {
  // A refusal by every address of a host has a code and no message.
  const { message, code } = cause as NodeJS.ErrnoException;
  const reason = /client password must be a/.test(message) ? 'it asks for a password, and the URL has none' : message;
  const text = `Cannot connect to Postgres at ${server}: ${reason || String(code)}`;
  return isUnavailable(cause) ? new DatabaseUnavailable(text, { cause }) : new Error(text, { cause });
}

import type { Schemas } from './types';

type Problem = Schemas['ProblemDto'];

/** The server's problem document. A route or a module may add fields of its own. */
export type ProblemFields = Partial<Problem> & Readonly<Record<string, unknown>>;

/** Every failure of a call, except an abort, which throws its signal's reason. */
export class OutflankError extends Error {
  override readonly name = 'OutflankError';

  constructor(
    /** The HTTP status, or 0 where no whole answer came. */
    readonly status: number,
    /** The server's code, or one of the client's own: `unreachable` and `unexpected-answer`. */
    readonly code: string,
    readonly detail: string,
    readonly problem: ProblemFields = {},
    /** The wait that the server asked for in `Retry-After`. */
    readonly retryAfterMs = 0,
    options?: ErrorOptions,
  ) {
    super(detail, options);
  }

  /** Whether the same request may succeed later. A proxy answers 502 or 504 for a network fault. */
  get isTransient(): boolean {
    return this.code === 'unreachable' || [429, 502, 503, 504].includes(this.status);
  }
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

export function unreachable(url: string, cause: unknown): OutflankError {
  return new OutflankError(0, 'unreachable', `No answer from ${url} (${reasonOf(cause)}).`, {}, 0, { cause });
}

/** For an error response, a redirect, or an answer that is not Outflank's. */
export function errorFromResponse(url: string, { status, headers, type }: Response, body: unknown): OutflankError {
  const wait = retryAfterMs(headers.get('retry-after'));
  if (status >= 400 && isObject(body) && typeof body.code === 'string' && typeof body.detail === 'string')
    return new OutflankError(status, body.code, body.detail, body, wait);
  // A browser hides where a redirect leads.
  const location = type === 'opaqueredirect' ? 'another address' : headers.get('location');
  const detail = location
    ? `${url} redirects to ${location}. Give the server's own address.`
    : `${url} answered ${status}, but not as Outflank does.`;
  return new OutflankError(status, 'unexpected-answer', detail, {}, wait);
}

/** The header is a number of seconds or a date. */
function retryAfterMs(header: string | null): number {
  if (header === null) return 0;
  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return wait > 0 ? wait : 0;
}

/** `fetch` says only that it failed. The reason, such as `ECONNREFUSED`, is among its causes. */
function reasonOf(error: unknown): string {
  if (!isObject(error)) return String(error);
  if (error.cause !== undefined) return reasonOf(error.cause);
  return String(typeof error.code === 'string' ? error.code : error.message);
}

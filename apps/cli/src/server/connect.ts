import { request as http, type IncomingMessage } from 'node:http';
import { request as https } from 'node:https';
import { Readable } from 'node:stream';
import { type ClientOptions, OutflankClient, OutflankError } from '@outflank/client';
import { Refused } from '@outflank/rules';

/** Long enough for a check that waits behind others. */
const TIMEOUT_MS = 120_000;
/** Someone is waiting at a prompt, and a mistyped address is likelier than an outage. */
const RETRY_FOR_MS = 3000;

const WITHOUT_BODY = [204, 205, 304];

/** The SDK, as the command line sets it up. */
export function connect(options: ClientOptions): OutflankClient {
  return new OutflankClient({ timeoutMs: TIMEOUT_MS, retry: { forMs: RETRY_FOR_MS }, fetch: send, ...options });
}

/** In place of `fetch`, which refuses some ports that a server may well listen on, such as 6000. */
export async function send(request: Request, url = new URL(request.url)): Promise<Response> {
  const { method, signal } = request;
  const sent = request.body ? Buffer.from(await request.arrayBuffer()) : undefined;
  const options = { method, signal, headers: Object.fromEntries(request.headers), agent: false };
  const answer = await new Promise<IncomingMessage>((resolve, reject) => {
    (url.protocol === 'https:' ? https : http)(url, options, resolve).on('error', reject).end(sent);
  });
  // A garbage-collected Request stops forwarding aborts, so this holds a reference until the response closes.
  answer.once('close', () => request);
  const { statusCode: status = 0 } = answer;
  const headers = Object.entries(answer.headersDistinct).map(([name, values = []]) => [name, values.join(', ')]);
  // The queue is counted in chunks, and by default would hold a gigabyte for a slow reader.
  const queue = { strategy: { highWaterMark: 16 } };
  if (!WITHOUT_BODY.includes(status)) return new Response(Readable.toWeb(answer, queue), { status, headers });
  answer.resume();
  return new Response(null, { status, headers });
}

/** Adds what to do about it from the command line. A refusal becomes `Refused`, as it is with no server. */
export function explain(error: unknown, url: string, token: string | undefined): unknown {
  if (!(error instanceof OutflankError)) return error;
  const { status, code, detail, problem } = error;
  if (code === 'unreachable')
    return new Error(`${detail} Check that the server is running, and --url or OUTFLANK_URL.`, { cause: error });
  if (code === 'unexpected-answer') return new Error(`${detail} Check --url or OUTFLANK_URL.`, { cause: error });
  const advice = `${url} ${token === undefined ? 'needs a token' : 'does not know this token'}. Give an admin's with --token or OUTFLANK_TOKEN.`;
  return new Refused({ code, detail: status === 401 ? advice : detail, fields: problem });
}

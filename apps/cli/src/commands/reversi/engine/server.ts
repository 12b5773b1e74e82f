import type { OutflankClient } from '@outflank/client';
import { quote } from '@outflank/rules';
import { validate as isUuid } from 'uuid';
import { UsageError } from '../../../failure';
import { connect, send } from '../../../server/connect';

export interface Server {
  /** With no slash at its end. */
  readonly url: string;
  readonly client: OutflankClient;
  /** The time by the server's clock, to within a second. */
  readonly now: () => number;
}

/** Once an engine has a seat, no outage is too long: the server gives back the time that it lost. */
export const UNTIL_ANSWERED = { forMs: Infinity, longestDelayMs: 2000, exceptCodes: ['rules-unavailable'] };

const TIMEOUT_MS = 30_000;

export function openServer(address: string, signal: AbortSignal): Server {
  const url = new URL(address).href.replace(/(\/v1)?\/*$/, '');
  let aheadMs = 0;
  const fetch = async (request: Request): Promise<Response> => {
    const response = await send(request);
    const date = Date.parse(response.headers.get('date') ?? '');
    if (!Number.isNaN(date)) aheadMs = date - Date.now();
    return response;
  };
  const client = connect({ url, signal, fetch, transport: 'auto', timeoutMs: TIMEOUT_MS });
  return { url, client, now: () => Date.now() + aheadMs };
}

/** Reads an id, or the link to a game or a tournament, which also names its server. */
export function parseLink(text: string, kind: 'game' | 'tournament'): { id: string; url?: string } {
  const [, url, id = text] = new RegExp(`^(https?://[^\\s?#@]+?)/${kind}s/([^/?#]+)`, 'i').exec(text) ?? [];
  if (isUuid(id) && (url === undefined || URL.canParse(url))) return { id: id.toLowerCase(), url };
  throw new UsageError(`--${kind} takes a ${kind}'s link or id, but is ${quote(text)}.`);
}

import type { OutflankClient } from '@outflank/client';
import type { Catalogue } from '@outflank/rules';
import { connect, send } from '../../server/connect';
import type { ServerFlags } from '../../server/with-server';
import { readRemote, readSettings } from '../../settings/settings';

/** A connection to the server that keeps named games. */
export interface ServerConnection {
  /** Names the server, so that a token goes only to the one that issued it. */
  readonly key: string;
  /** False for this machine's own data directory. */
  readonly isRemote: boolean;
  readonly client: OutflankClient;
  close(): Promise<void>;
}

/** Long enough to ride out a restart. */
const RETRY = { forMs: 10_000, longestDelayMs: 2000 };
const TIMEOUT_MS = 30_000;

export async function openConnection(
  flags: ServerFlags,
  catalogue: Catalogue,
  log: (line: string, context?: string) => void,
): Promise<ServerConnection> {
  const { url } = readRemote(flags);
  const options = { retry: RETRY, timeoutMs: TIMEOUT_MS };
  if (url !== undefined) {
    const key = new URL(url).href.replace(/(\/v1)?\/*$/, '');
    return {
      key,
      isRemote: true,
      client: connect({ ...options, url, transport: 'auto' }),
      close: () => Promise.resolve(),
    };
  }

  // This loads the server and the database's libraries, which no other kind of game should wait for.
  const { PrivateServer } = await import('./private-server.js');
  const server = new PrivateServer(readSettings(flags), catalogue, log);
  const fetch = async (request: Request): Promise<Response> => {
    const { pathname, search } = new URL(request.url);
    return send(request, new URL(pathname + search, await server.address()));
  };
  // It stays on HTTP, since a socket could not follow the server to another address.
  const client = connect({ ...options, url: await server.address(), fetch });
  return { key: server.key, isRemote: false, client, close: () => server.close() };
}

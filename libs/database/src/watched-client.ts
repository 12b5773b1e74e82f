import type { Client, ClientConfig } from 'pg';
import { closeWhenDead } from './dead-connection';
import { PostgresClient } from './postgres-client';

/** The class of a pool's clients. Each calls `onLost` once if its connection drops, idle or not. */
export function watchedClient(onLost: () => void): typeof Client {
  return class extends PostgresClient {
    constructor(config: string | ClientConfig = {}) {
      super(config);
      // The pool listens only to idle clients; an error on one that is checked out would end the process.
      this.on('error', () => undefined).once('error', onLost);
      this.once('connect', () =>
        closeWhenDead(this, typeof config === 'string' ? { connectionString: config } : config),
      );
      this.connection.on('errorMessage', hideRowValues);
    }
  };
}

/** Postgres quotes the offending row in these fields. Code can still read them; printing the error leaves them out. */
function hideRowValues(error: object): void {
  for (const field of ['detail', 'where']) Object.defineProperty(error, field, { enumerable: false });
}

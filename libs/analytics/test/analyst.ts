import { Client } from 'pg';

/** A session as from psql, which has switched off every guard that a session can. */
export async function unrestrictedSession(url: string): Promise<Client & { ended: Promise<unknown> }> {
  const client = new Client(url);
  const ended = new Promise((resolve) => client.on('error', resolve));
  await client.connect();
  await client.query(`
    SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0; SET default_transaction_read_only = off`);
  return Object.assign(client, { ended });
}

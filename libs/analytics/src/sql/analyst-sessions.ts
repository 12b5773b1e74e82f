import { setTimeout as sleep } from 'node:timers/promises';
import { type Database, isUnavailable, PostgresClient } from '@outflank/database';
import { Refused } from '@outflank/rules';
import { Client, DatabaseError } from 'pg';
import { urlFor } from './login';
import { type AnalystRole, setUpRole, sqlIsOff, STATE } from './set-up-role';

const TOO_MANY_CONNECTIONS = '53300';
/** Pauses between logins, since a repair reaches a replica a moment after the primary. */
const PAUSES_MS = [0, 100, 400, 1000];

/** Logs in as the analyst role, which it makes on first use and repairs whenever someone has changed it. */
export class AnalystSessions {
  private known: AnalystRole | undefined;
  private repairing: Promise<AnalystRole> | undefined;

  /** `url` is the owner's, at the server that answers analysts. */
  constructor(
    private readonly database: Database,
    private readonly url: string,
  ) {}

  async open(): Promise<Client> {
    return (await this.connect()).client;
  }

  /** The role's URL, just tried, for a thread that needs a session of its own. */
  async workingUrl(): Promise<string> {
    const { client, role } = await this.connect();
    await client.end();
    return urlFor(role, this.url);
  }

  private async connect(): Promise<{ client: Client; role: AnalystRole }> {
    const { rows } = await this.database.pool.query<{ state: string }>(STATE);
    const { known } = this;
    if (known && known.state === rows[0]?.state) {
      const client = await logIn(urlFor(known, this.url));
      if (client instanceof Client) return { client, role: known };
    }

    const role = await this.repair();
    let refusal = '';
    for (const pause of PAUSES_MS) {
      await sleep(pause);
      const outcome = await logIn(urlFor(role, this.url));
      if (outcome instanceof Client) return { client: outcome, role };
      refusal = outcome.message;
    }
    const causes = 'A pooler must be able to look the role up, and a replica must have caught up with it.';
    throw sqlIsOff(`Postgres refuses the login of ${role.role} (${refusal}). ${causes}`);
  }

  private repair(): Promise<AnalystRole> {
    return (this.repairing ??= setUpRole(this.database)
      .then((role) => (this.known = role))
      .finally(() => (this.repairing = undefined)));
  }
}

/** Returns an error that repairing the role may fix, and throws any other. */
export async function logIn(url: string): Promise<Client | DatabaseError> {
  const client = new PostgresClient({
    connectionString: url,
    connectionTimeoutMillis: 5000,
    fallback_application_name: 'outflank sql',
  });
  // The query in progress reports the same error.
  client.on('error', () => undefined);
  try {
    await client.connect();
    return client;
  } catch (error) {
    client.connection.stream.destroy();
    if (!(error instanceof DatabaseError)) throw error;
    if (error.code === TOO_MANY_CONNECTIONS) {
      const detail = "The analysts' connections are all in use. Try again, or close some in psql or a BI tool.";
      throw new Refused({ code: 'unavailable', detail });
    }
    // A pooler reports a wrong password with the code of a lost server.
    if (isUnavailable(error) && error.code !== '08P01') throw error;
    return error;
  }
}

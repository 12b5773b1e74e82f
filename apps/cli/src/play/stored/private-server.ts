import { randomBytes } from 'node:crypto';
import type { Catalogue } from '@outflank/rules';
import { createServer } from '../../../../server/src';
import { databaseOf, runningServers } from '../../server/running-servers';
import type { Settings } from '../../settings/settings';
import { holdDatabase } from '../../with-database';

interface StartedServer {
  readonly url: string;
  stop(): Promise<void>;
}

/**
 * A server for this machine's data: the data directory's own `outflank serve` while one runs, and otherwise one inside
 * this process. Terminals share only the database, so any of them may exit first.
 */
export class PrivateServer {
  /** The database, as a running server records it. It is fixed for the session, or a game could vanish during play. */
  private readonly database: string | null;
  private own: Promise<StartedServer> | undefined;
  private isClosed = false;

  constructor(
    private readonly settings: Settings,
    private readonly catalogue: Catalogue,
    private readonly log: (line: string, context?: string) => void,
  ) {
    const running = runningServers(settings.dataDir).map(({ database }) => database);
    const configured = databaseOf(settings);
    this.database = configured !== null || running.includes(null) ? configured : (running[0] ?? null);
  }

  get key(): string {
    return this.database ?? this.settings.dataDir;
  }

  /** Looked up for each request, since a server may have stopped, or come back on another port. */
  async address(): Promise<string> {
    if (!this.own) {
      const running = runningServers(this.settings.dataDir).find(({ database }) => database === this.database);
      if (running) return running.url;
      if (this.isClosed || this.database !== databaseOf(this.settings)) throw new Error('the server has stopped');
      this.own = this.start();
      this.own.catch(() => (this.own = undefined));
    }
    return (await this.own).url;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    const own = await this.own?.catch(() => undefined);
    await own?.stop();
  }

  private start(): Promise<StartedServer> {
    const record = (message: unknown, context?: string): void => this.log(String(message), context);
    const logger = { log: () => undefined, warn: record, error: record, fatal: record };
    // The token is never shown, since a terminal only acts as a player.
    const adminToken = randomBytes(32).toString('base64url');
    return new Promise((started, failed) => {
      const held: Promise<void> = holdDatabase(this.settings, { supervise: true }, async (database) => {
        const server = await createServer({ database, adminToken, catalogue: this.catalogue, logger });
        try {
          await server.listen(0, '127.0.0.1');
          const url = await server.getUrl();
          await new Promise<void>((finish) => started({ url, stop: () => (finish(), held) }));
        } finally {
          await server.close();
        }
      });
      held.catch(failed);
    });
  }
}

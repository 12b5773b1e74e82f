import { EventEmitter } from 'node:events';
import type { Pool, PoolConfig } from 'pg';
import type { DataSource, Driver, EntityManager, MigrationInterface } from 'typeorm';
import { connectionFailure, describeServer } from './connection-failure';
import { RedactingDataSource, SilentLogger } from './redacting-data-source';
import { migrate } from './migrate';
import { checkServer, type ServerFacts } from './requirements';
import { isConnectionLost } from './unavailable';
import { watchedClient } from './watched-client';

/** A library's tables. */
export interface Schema {
  entities: (new () => object)[];
  migrations: (new () => MigrationInterface)[];
  /** Runs before the commit of every migration run, even an empty one, and of every restore. */
  afterMigrations?: (manager: EntityManager) => Promise<void>;
}

interface OpenOptions {
  url: string;
  schemas: readonly Schema[];
  /** Runs no migration. A backup must change nothing, and a restore runs them itself. */
  skipMigrations?: boolean;
}

const POOL: PoolConfig = {
  max: 10,
  // One connection always stays open, so that a restart of the server cannot pass unnoticed.
  min: 1,
  connectionTimeoutMillis: 5000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
  fallback_application_name: 'outflank',
};

export class Database {
  /** The pool under `dataSource`, for SQL on hot paths. */
  readonly pool: Pool;
  readonly #url: string;
  private closing?: Promise<void>;

  private constructor(
    readonly dataSource: DataSource,
    readonly schemas: readonly Schema[],
    private readonly events: EventEmitter,
    url: string,
  ) {
    this.#url = url;
    this.pool = (dataSource.driver as Driver & { master: Pool }).master;
    // The pool closes a client whose query failed, before that client can report the loss itself.
    this.pool.on('release', (error: unknown) => {
      if (isConnectionLost(error)) events.emit('reset');
    });
  }

  /** Connects, checks the server, and brings the tables up to date. */
  static async open({ url, schemas, skipMigrations = false }: OpenOptions): Promise<Database> {
    const server = describeServer(url);
    const events = new EventEmitter().setMaxListeners(0);
    const dataSource = new RedactingDataSource({
      type: 'postgres',
      entities: schemas.flatMap((schema) => schema.entities),
      migrations: schemas.flatMap((schema) => schema.migrations),
      migrationsTableName: 'outflank_migrations',
      logger: new SilentLogger(),
      // gen_random_uuid() is built in, and TypeORM would create extensions outside the migration lock.
      uuidExtension: 'pgcrypto',
      installExtensions: false,
      // Not `url`, which TypeORM would parse a second time by other rules.
      extra: { ...POOL, connectionString: url, Client: watchedClient(() => events.emit('reset')) },
    });
    await dataSource.initialize().catch((error: unknown) => {
      throw connectionFailure(server, error);
    });

    const database = new Database(dataSource, schemas, events, url);
    try {
      const { rows } = await database.pool.query<ServerFacts>(
        `SELECT current_setting('server_version_num')::int / 10000 AS major, getdatabaseencoding() AS encoding`,
      );
      rows.forEach(checkServer);
      if (!skipMigrations) await migrate(database);
      return database;
    } catch (error) {
      await database.close();
      throw error;
    }
  }

  /** For a thread that opens its own connections. A getter, so that printing the object hides the password. */
  get url(): string {
    return this.#url;
  }

  /** Calls back whenever a connection is lost: the server may come back with other data. Returns an unsubscribe. */
  onReset(listener: () => void): () => void {
    this.events.on('reset', listener);
    return () => void this.events.off('reset', listener);
  }

  close(): Promise<void> {
    this.events.removeAllListeners();
    return (this.closing ??= this.dataSource.destroy());
  }
}

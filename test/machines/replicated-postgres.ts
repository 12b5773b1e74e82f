import { appendFileSync, chmodSync, cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type LocalPostgres, useLocalPostgres } from '@outflank/database';
import { query } from '../database';

/** A Postgres cluster of the test's own, which keeps its port from one start to the next. */
class PostgresServer {
  url: string;
  private running: LocalPostgres | undefined;

  constructor(readonly dataDir: string) {}

  async start(): Promise<void> {
    this.running = await useLocalPostgres({ dataDir: this.dataDir });
    this.url = this.running.url;
  }

  async stop(): Promise<void> {
    await this.running?.release();
  }

  /** The one value that a statement gives. */
  async queryValue(sql: string) {
    const rows = await query(this.url, { text: sql, rowMode: 'array' });
    return rows[0]?.[0];
  }
}

/** A primary and its streaming replica. */
export class ReplicatedPostgres {
  private readonly folder = mkdtempSync(join(tmpdir(), 'outflank-pair-'));
  readonly primary = new PostgresServer(join(this.folder, 'primary'));
  readonly replica = new PostgresServer(join(this.folder, 'replica'));

  /** Copies the stopped primary as the base backup, since the embedded Postgres has no `pg_basebackup`. */
  async start(): Promise<void> {
    const { primary, replica } = this;
    chmodSync(this.folder, 0o755);
    await primary.start();
    await primary.stop();
    for (const part of ['postgres/cluster', 'postgres/password']) {
      cpSync(join(primary.dataDir, part), join(replica.dataDir, part), { recursive: true });
    }
    await primary.start();

    const cluster = join(replica.dataDir, 'postgres/cluster');
    writeFileSync(join(cluster, 'standby.signal'), '');
    appendFileSync(join(cluster, 'postgresql.auto.conf'), `primary_conninfo = '${primary.url}'\n`);
    await replica.start();
  }

  async remove(): Promise<void> {
    await Promise.all([this.replica.stop(), this.primary.stop()]);
    rmSync(this.folder, { recursive: true, force: true });
  }
}

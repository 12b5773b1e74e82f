import { appendFileSync, chmodSync, cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type LocalPostgres, useLocalPostgres } from '@outflank/database';
import { query } from '../database';

/** A Postgres cluster of the test's own, which keeps its port from one start to the next. */
class Server {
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
  async ask(sql: string) {
    const rows = await query(this.url, { text: sql, rowMode: 'array' });
    return rows[0]?.[0];
  }
}

/** A primary and its streaming replica. */
export class Pair {
  private readonly folder = mkdtempSync(join(tmpdir(), 'outflank-pair-'));
  readonly primary = new Server(join(this.folder, 'primary'));
  readonly replica = new Server(join(this.folder, 'replica'));

  /** A copy of a stopped cluster is a base backup, and needs no program that the last-resort Postgres lacks. */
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

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { useLocalPostgres } from '@outflank/database';
import { type RunningProcess, Workspace } from '../../apps/cli/test/workspace';
import { startFaultyProxy } from '../../libs/event-store/test/faulty-proxy';
import { ADMIN_TOKEN } from '../server';

export type NodeName = 'local' | 'remote';
type Node = RunningProcess & { url: string };

/** Two processes of the built binary. `local` runs the local Postgres, and `remote` reaches it through a proxy. */
export class Deployment {
  readonly workspace = new Workspace({ OUTFLANK_ADMIN_TOKEN: ADMIN_TOKEN, OUTFLANK_RATE_LIMIT: 'off' });
  /** The nodes that are running. */
  readonly nodes: Partial<Record<NodeName, Node>> = {};
  databaseUrl: string;
  proxy: Awaited<ReturnType<typeof startFaultyProxy>>;

  async open(): Promise<void> {
    // Started here to learn its URL, so that both nodes can start at once.
    const postgres = await useLocalPostgres({ dataDir: this.workspace.dataDir });
    try {
      this.databaseUrl = postgres.url;
      this.proxy = await startFaultyProxy(postgres.url);
      await Promise.all([this.start('local'), this.start('remote')]);
    } finally {
      await postgres.release();
    }
  }

  async start(name: NodeName): Promise<void> {
    const node = await this.workspace.serve(name === 'remote' ? { DATABASE_URL: this.proxy.url } : {});
    this.nodes[name] = node;
    node.child.once('exit', () => delete this.nodes[name]);
  }

  killPostgres(): void {
    const [pid] = this.postgresFile('cluster/postmaster.pid').split('\n');
    process.kill(Number(pid), 'SIGKILL');
  }

  /** How often Postgres has started after a crash. */
  recoveries(): number {
    return this.postgresFile('postgres.log').split('automatic recovery in progress').length - 1;
  }

  async remove(): Promise<void> {
    await Promise.all(Object.values(this.nodes).map((node) => node.stop()));
    await this.proxy?.close();
    // If the local node was killed, it has left Postgres running.
    await (await useLocalPostgres({ dataDir: this.workspace.dataDir })).release();
    await this.workspace.remove();
  }

  private postgresFile(name: string): string {
    return readFileSync(join(this.workspace.dataDir, 'postgres', name), 'utf8');
  }
}

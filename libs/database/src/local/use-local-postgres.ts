import { existsSync } from 'node:fs';
import { type PostgresDir, openPostgresDir } from './postgres-dir';
import { LocalCluster } from './local-cluster';
import { type LogLine, Deadline } from './deadline';
import { rememberedPort } from './port';
import { defaultSearch, type ProgramSearch } from './programs';
import { keepRunning } from './supervisor';

export interface LocalPostgresOptions {
  /** Postgres uses only the `postgres` folder within it. */
  dataDir: string;
  /** Starts Postgres again, on the same port, whenever it dies. */
  supervise?: boolean;
  log?: (line: string) => void;
  /** False only for a cluster that is thrown away, such as the tests' own. No user setting controls it. */
  fsync?: boolean;
}

export interface LocalPostgres {
  url: string;
  /** Gives up the lease. The last process to do so stops Postgres. */
  release(): Promise<void>;
}

// Recovery after a crash can be long. A stop must fit in the time that a service manager allows.
const START_SECONDS = 600;
const STOP_SECONDS = 15;

/** Takes a lease on the data directory's own Postgres, which is made and started if need be. */
export function useLocalPostgres(options: LocalPostgresOptions): Promise<LocalPostgres> {
  return lease(options, defaultSearch(process.env));
}

export async function lease(options: LocalPostgresOptions, search: ProgramSearch): Promise<LocalPostgres> {
  if (process.platform === 'win32') {
    throw new Error('The local database runs on Linux, macOS and WSL. On Windows, set DATABASE_URL.');
  }
  const { dataDir, supervise = false, log = () => undefined, fsync = true } = options;
  const dir = openPostgresDir(dataDir);
  const cluster = new LocalCluster(dir, search, log, fsync);

  const deadline = new Deadline(START_SECONDS, log);
  const { pid, port, url, dropLease } = await dir.lock.exclusively(deadline, async () => {
    await cluster.prepare(deadline);
    const running = await cluster.start(deadline, dir.leases.holders().length > 0 ? rememberedPort(dir) : null);
    return { ...running, url: cluster.url(running.port), dropLease: dir.leases.add() };
  });

  const releasing = new AbortController();
  const restart = async (): Promise<number> => {
    const restartDeadline = new Deadline(START_SECONDS, log, releasing.signal);
    return (await dir.lock.exclusively(restartDeadline, () => cluster.start(restartDeadline, port))).pid;
  };
  const supervision = supervise ? keepRunning({ pid, restart, log, signal: releasing.signal }) : null;

  const onExit = (): void => {
    dropLease();
    interruptIfUnused(dir, cluster);
  };
  process.once('exit', onExit);

  const release = async (): Promise<void> => {
    releasing.abort();
    await supervision;
    dropLease();
    await stopIfUnused(dir, cluster, log).finally(() => process.off('exit', onExit));
  };
  let released: Promise<void> | undefined;
  return { url, release: () => (released ??= release()) };
}

async function stopIfUnused(dir: PostgresDir, cluster: LocalCluster, log: LogLine): Promise<void> {
  if (!existsSync(dir.cluster) || dir.leases.holders().length > 0) return;
  const deadline = new Deadline(STOP_SECONDS, log);
  await dir.lock.exclusively(deadline, async () => {
    if (dir.leases.holders().length === 0) await cluster.stop(deadline);
  });
}

/** For a process that exits without releasing, and so cannot wait. If this fails, the next start adopts Postgres. */
function interruptIfUnused(dir: PostgresDir, cluster: LocalCluster): void {
  const unlock = existsSync(dir.cluster) ? dir.lock.tryExclusive() : null;
  if (unlock && dir.leases.holders().length === 0) cluster.interrupt();
  unlock?.();
}

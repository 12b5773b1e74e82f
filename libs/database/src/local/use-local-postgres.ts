import { existsSync } from 'node:fs';
import { type Home, openHome } from './home';
import { LocalCluster } from './local-cluster';
import { type Log, Patience } from './patience';
import { rememberedPort } from './port';
import { defaultSearch, type Search } from './programs';
import { keepRunning } from './supervisor';

export interface LocalPostgresOptions {
  /** Postgres keeps to the `postgres` folder within it. */
  dataDir: string;
  /** Starts Postgres again, on the same port, whenever it dies. */
  supervise?: boolean;
  log?: (line: string) => void;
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

export async function lease(options: LocalPostgresOptions, search: Search): Promise<LocalPostgres> {
  if (process.platform === 'win32') {
    throw new Error('The local database runs on Linux, macOS and WSL. On Windows, set DATABASE_URL.');
  }
  const { dataDir, supervise = false, log = () => undefined } = options;
  const home = openHome(dataDir);
  const cluster = new LocalCluster(home, search, log);

  const patience = new Patience(START_SECONDS, log);
  const { pid, port, url, withdraw } = await home.lock.exclusively(patience, async () => {
    await cluster.prepare(patience);
    const running = await cluster.start(patience, home.leases.holders().length > 0 ? rememberedPort(home) : null);
    return { ...running, url: cluster.url(running.port), withdraw: home.leases.add() };
  });

  const leaving = new AbortController();
  const restart = async (): Promise<number> => {
    const again = new Patience(START_SECONDS, log, leaving.signal);
    return (await home.lock.exclusively(again, () => cluster.start(again, port))).pid;
  };
  const supervision = supervise ? keepRunning({ pid, restart, log, signal: leaving.signal }) : null;

  const onExit = (): void => {
    withdraw();
    interruptIfUnused(home, cluster);
  };
  process.once('exit', onExit);

  const release = async (): Promise<void> => {
    leaving.abort();
    await supervision;
    withdraw();
    await stopIfUnused(home, cluster, log).finally(() => process.off('exit', onExit));
  };
  let released: Promise<void> | undefined;
  return { url, release: () => (released ??= release()) };
}

async function stopIfUnused(home: Home, cluster: LocalCluster, log: Log): Promise<void> {
  if (!existsSync(home.cluster) || home.leases.holders().length > 0) return;
  const patience = new Patience(STOP_SECONDS, log);
  await home.lock.exclusively(patience, async () => {
    if (home.leases.holders().length === 0) await cluster.stop(patience);
  });
}

/** For a process that exits without releasing, and so cannot wait. If this fails, the next start adopts Postgres. */
function interruptIfUnused(home: Home, cluster: LocalCluster): void {
  const unlock = existsSync(home.cluster) ? home.lock.addAlone() : null;
  if (unlock && home.leases.holders().length === 0) cluster.interrupt();
  unlock?.();
}

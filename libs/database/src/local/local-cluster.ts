import { chmodSync, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isConnectionLost } from '../unavailable';
import { watchedClient } from '../watched-client';
import { chownFolder } from './account';
import { createCluster, OWNER, setPassword, removeDrafts } from './create-cluster';
import { readText } from './files';
import type { PostgresDir } from './postgres-dir';
import type { LogLine, Deadline } from './deadline';
import { freePort, LOOPBACK, rememberedPort, rememberPort } from './port';
import { clearStalePid, findPostmaster, type Postmaster, spawnPostmaster } from './postmaster';
import { isRunning, signal } from './processes';
import { findPrograms, type PostgresPrograms, type ProgramSearch } from './programs';

const POLL_MS = 20;
const RETRIES = 60;
const STILL_HELD = /shared memory block .* is still in use|lock file "postmaster.pid" already exists/;
const PORT_TAKEN = /Address (already )?in use/;

/** Creates, starts and stops a data directory's cluster. The caller holds the directory's lock. */
export class LocalCluster {
  constructor(
    private readonly dir: PostgresDir,
    private readonly search: ProgramSearch,
    private readonly log: LogLine,
    private readonly fsync: boolean,
  ) {}

  url(port: number): string {
    return `postgres://${OWNER}:${encodeURIComponent(readText(this.dir.passwordFile))}@${LOOPBACK}:${port}/${OWNER}`;
  }

  /** Creates the cluster and its password, if either is missing. */
  async prepare(deadline: Deadline): Promise<void> {
    const { dir } = this;
    removeDrafts(dir);
    if (!existsSync(dir.cluster) || readdirSync(dir.cluster).length === 0) {
      const programs = findPrograms(dir, this.search);
      this.log(`Creating a database in ${dir.folder} with Postgres ${programs.major} from ${programs.folder}.`);
      await createCluster(dir, programs);
    } else if (!existsSync(join(dir.cluster, 'PG_VERSION'))) {
      throw new Error(
        `${dir.cluster} has no PG_VERSION file. Restore it from a backup, or move it away to start anew.`,
      );
    } else if (!readText(dir.passwordFile)) {
      const users = dir.leases.holders().join(', ');
      if (users) throw new Error(`${dir.passwordFile} is missing. Stop process ${users}, and it will be made anew.`);
      this.log(`${dir.passwordFile} is missing, so the local database gets a new password.`);
      await this.stop(deadline);
      await setPassword(dir, this.prepareToRun());
    }
  }

  /** Adopts the running Postgres or starts one. `fixedPort` is the one that processes already have in their URL. */
  async start(deadline: Deadline, fixedPort: number | null): Promise<Postmaster> {
    let exitMessage: (() => string | null) | undefined;
    let retries = 0;
    for (;;) {
      const running = findPostmaster(this.dir);
      if (running?.ready && (await this.responds(running.port))) {
        rememberPort(this.dir, running.port);
        return running;
      }
      deadline.check(`the local Postgres to start (its log is ${this.dir.logFile})`);

      const failure = exitMessage?.();
      if (failure) {
        // Backends outlive a killed Postgres for a moment, and a port that was free can be taken before it is bound.
        const isTransient = STILL_HELD.test(failure) || (fixedPort === null && PORT_TAKEN.test(failure));
        if (!isTransient || ++retries > RETRIES) {
          throw new Error(`The local Postgres did not start. From ${this.dir.logFile}:\n${failure}`);
        }
        exitMessage = undefined;
        await sleep(250);
      } else if (!running && !exitMessage) {
        const port = fixedPort ?? (await this.choosePort());
        exitMessage = spawnPostmaster(this.dir, this.prepareToRun(), { port, fsync: this.fsync });
      }
      await sleep(POLL_MS);
    }
  }

  /** Asks for a fast shutdown, which ends open sessions and writes a checkpoint. */
  interrupt(): Postmaster | null {
    const running = findPostmaster(this.dir);
    if (running) signal(running.pid, 'SIGINT');
    return running;
  }

  async stop(deadline: Deadline): Promise<void> {
    const running = this.interrupt();
    while (running && isRunning(running.pid)) {
      deadline.check(`the local Postgres (process ${running.pid}) to stop`);
      await sleep(POLL_MS);
    }
  }

  /** Repairs the owner, mode and pid file, which a crash or a plain copy of the data directory can leave wrong. */
  private prepareToRun(): PostgresPrograms {
    const { account, cluster } = this.dir;
    const programs = findPrograms(this.dir, this.search);
    const { uid, mode } = statSync(cluster);
    if (uid === 0) chownFolder(account, cluster);
    if (mode & 0o027) chmodSync(cluster, 0o700);
    clearStalePid(this.dir);
    return programs;
  }

  private async choosePort(): Promise<number> {
    const remembered = rememberedPort(this.dir);
    const port = await freePort(remembered);
    if (remembered && port !== remembered)
      this.log(`Port ${remembered} is taken: the local database moves to ${port}.`);
    return port;
  }

  /** The pid file goes on saying "ready" while Postgres recovers from a backend's crash. */
  private async responds(port: number): Promise<boolean> {
    const Client = watchedClient(() => undefined);
    const client = new Client({ connectionString: this.url(port), ssl: false, connectionTimeoutMillis: 5000 });
    try {
      await client.connect();
      await client.end();
      return true;
    } catch (error) {
      // A refused login still shows that Postgres is up. The next connection will report the refusal.
      return !isConnectionLost(error);
    }
  }
}

import { chmodSync, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isConnectionLost } from '../unavailable';
import { watchedClient } from '../watched-client';
import { handOver } from './account';
import { createCluster, OWNER, setPassword, sweepDrafts } from './create-cluster';
import { readText } from './files';
import type { Home } from './home';
import type { Log, Patience } from './patience';
import { freePort, LOOPBACK, rememberedPort, rememberPort } from './port';
import { disownPidFile, findPostmaster, type Postmaster, spawnPostmaster } from './postmaster';
import { isRunning, signal } from './processes';
import { findPrograms, type Programs, type Search } from './programs';

const POLL_MS = 20;
const RETRIES = 60;
const STILL_HELD = /shared memory block .* is still in use|lock file "postmaster.pid" already exists/;
const PORT_TAKEN = /Address (already )?in use/;

/** Makes, starts and stops a home's cluster. The caller holds the home's lock. */
export class LocalCluster {
  constructor(
    private readonly home: Home,
    private readonly search: Search,
    private readonly log: Log,
  ) {}

  url(port: number): string {
    return `postgres://${OWNER}:${encodeURIComponent(readText(this.home.passwordFile))}@${LOOPBACK}:${port}/${OWNER}`;
  }

  /** Sees that there is a cluster, and a password for it. */
  async prepare(patience: Patience): Promise<void> {
    const { home } = this;
    sweepDrafts(home);
    if (!existsSync(home.cluster) || readdirSync(home.cluster).length === 0) {
      const programs = findPrograms(home, this.search);
      this.log(`Creating a database in ${home.folder} with Postgres ${programs.major} from ${programs.folder}.`);
      await createCluster(home, programs);
    } else if (!existsSync(join(home.cluster, 'PG_VERSION'))) {
      throw new Error(
        `${home.cluster} has no PG_VERSION file. Restore it from a backup, or move it away to start anew.`,
      );
    } else if (!readText(home.passwordFile)) {
      const users = home.leases.holders().join(', ');
      if (users) throw new Error(`${home.passwordFile} is missing. Stop process ${users}, and it will be made anew.`);
      this.log(`${home.passwordFile} is missing, so the local database gets a new password.`);
      await this.stop(patience);
      await setPassword(home, this.readyToRun());
    }
  }

  /** Adopts the running Postgres or starts one. `fixedPort` is the one that processes already have in their URL. */
  async start(patience: Patience, fixedPort: number | null): Promise<Postmaster> {
    let lastWords: (() => string | null) | undefined;
    let retries = 0;
    for (;;) {
      const running = findPostmaster(this.home);
      if (running?.ready && (await this.answers(running.port))) {
        rememberPort(this.home, running.port);
        return running;
      }
      patience.check(`the local Postgres to start (its log is ${this.home.logFile})`);

      const failure = lastWords?.();
      if (failure) {
        // Backends outlive a killed Postgres for a moment, and a port that was free can be taken before it is bound.
        const passing = STILL_HELD.test(failure) || (fixedPort === null && PORT_TAKEN.test(failure));
        if (!passing || ++retries > RETRIES) {
          throw new Error(`The local Postgres did not start. From ${this.home.logFile}:\n${failure}`);
        }
        lastWords = undefined;
        await sleep(250);
      } else if (!running && !lastWords) {
        const port = fixedPort ?? (await this.choosePort());
        lastWords = spawnPostmaster(this.home, this.readyToRun(), port);
      }
      await sleep(POLL_MS);
    }
  }

  /** Asks for a fast shutdown, which ends open sessions and writes a checkpoint. */
  interrupt(): Postmaster | null {
    const running = findPostmaster(this.home);
    if (running) signal(running.pid, 'SIGINT');
    return running;
  }

  async stop(patience: Patience): Promise<void> {
    const running = this.interrupt();
    while (running && isRunning(running.pid)) {
      patience.check(`the local Postgres (process ${running.pid}) to stop`);
      await sleep(POLL_MS);
    }
  }

  /** Undoes what a crash, or a plain copy of the data directory, did to the cluster's folder. */
  private readyToRun(): Programs {
    const { account, cluster } = this.home;
    const programs = findPrograms(this.home, this.search);
    const { uid, mode } = statSync(cluster);
    if (uid === 0) handOver(account, cluster);
    if (mode & 0o027) chmodSync(cluster, 0o700);
    disownPidFile(this.home);
    return programs;
  }

  private async choosePort(): Promise<number> {
    const remembered = rememberedPort(this.home);
    const port = await freePort(remembered);
    if (remembered && port !== remembered)
      this.log(`Port ${remembered} is taken: the local database moves to ${port}.`);
    return port;
  }

  /** The pid file goes on saying "ready" while Postgres recovers from a backend's crash. */
  private async answers(port: number): Promise<boolean> {
    const Client = watchedClient(() => undefined);
    const client = new Client({ connectionString: this.url(port), ssl: false, connectionTimeoutMillis: 5000 });
    try {
      await client.connect();
      await client.end();
      return true;
    } catch (error) {
      // A refusal is an answer too. Whoever connects next will report it.
      return !isConnectionLost(error);
    }
  }
}

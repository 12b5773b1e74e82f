import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
// Jest's module names are not mapped yet at this stage.
import { useLocalPostgres } from '../libs/database/src';

declare global {
  var stopTestCluster: (() => Promise<void>) | undefined;
}

/** Starts the one cluster of this run. Its folder and port are its own, so runs never collide. */
export default async function startTestCluster(): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'outflank-test-'));
  const remove = (): void => rmSync(dataDir, { recursive: true, force: true });
  // The tests that kill Postgres start clusters of their own, with fsync on.
  const starting = useLocalPostgres({ dataDir, fsync: false });
  const stop = (): Promise<void> => starting.then((postgres) => postgres.release()).finally(remove);

  // Jest skips the teardown when interrupted, and Postgres is out of the terminal's reach.
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  const interrupt = (signal: NodeJS.Signals): void => void stop().finally(() => process.kill(process.pid, signal));
  for (const signal of signals) process.once(signal, interrupt);
  globalThis.stopTestCluster = () => {
    for (const signal of signals) process.off(signal, interrupt);
    return stop();
  };

  try {
    process.env.OUTFLANK_TEST_CLUSTER = (await starting).url;
  } catch (error) {
    remove();
    throw error;
  }
}

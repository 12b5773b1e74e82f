import { createEmptyDatabase } from '../../../test/database';
import { startFaultyProxy } from '../../event-store/test/faulty-proxy';
import { Database, isUnavailable } from '.';

const failure = (promise) =>
  promise.then(
    () => null,
    (error) => error,
  );

it('closes a connection that was silently lost, and leaves one whose statement is merely slow', async () => {
  const { url, drop } = await createEmptyDatabase();
  const proxy = await startFaultyProxy(url);
  const [direct, relayed] = await Promise.all([url, proxy.url].map((url) => Database.open({ url, schemas: [] })));
  const holder = await direct.pool.connect();
  try {
    await holder.query('SELECT pg_advisory_lock(1)');
    const slow = failure(direct.pool.query('SELECT pg_advisory_xact_lock(1), pg_sleep(1)'));

    // New connections work, as after a firewall has forgotten the old ones.
    const lost = await failure(
      relayed.dataSource.transaction(async (manager) => {
        proxy.setSilent(true);
        proxy.setSilent(false);
        await manager.query('SELECT 1');
      }),
    );
    expect([lost.message, isUnavailable(lost)]).toEqual(['Postgres has gone silent.', true]);
    expect((await relayed.pool.query('SELECT 1')).rowCount).toBe(1);

    await holder.query('SELECT pg_advisory_unlock(1)');
    expect(await slow).toBeNull();
  } finally {
    holder.release();
    await Promise.all([direct.close(), relayed.close(), proxy.close()]);
    await drop();
  }
});

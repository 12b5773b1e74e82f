import { setTimeout as sleep } from 'node:timers/promises';
import { Test } from '@nestjs/testing';
import { Database, DatabaseModule } from '@outflank/database';
import type { Pool } from 'pg';
import { EventFeed, EventStore, EventStoreModule, eventStoreSchema, LiveStreams, Projections } from '../src';

/** The library as one server wires it, on a pool of its own. `start` runs the background work. */
export async function createNode(url: string) {
  const database = await Database.open({ url, schemas: [eventStoreSchema] });
  const warnings: string[] = [];
  const ignore = (): void => undefined;
  const app = await Test.createTestingModule({
    imports: [DatabaseModule.for(database), EventStoreModule.for()],
  })
    .setLogger({ log: ignore, error: ignore, warn: (line: string) => warnings.push(line) })
    .compile();
  let closing: Promise<void> | undefined;
  return {
    database,
    /** Nest has one logger for the process, so these collect on the node that was made last. */
    warnings,
    store: app.get(EventStore),
    feed: app.get(EventFeed),
    live: app.get(LiveStreams),
    projections: app.get(Projections),
    start: () => app.init(),
    close: () => (closing ??= app.close().then(() => database.close())),
  };
}

/** Leaves the log as the restore of an older backup would. */
export async function rewindLog(pool: Pool, head: number): Promise<void> {
  await pool.query(`
    ALTER TABLE events DISABLE TRIGGER events_append_only;
    DELETE FROM events WHERE sequence > ${head};
    ALTER TABLE events ENABLE TRIGGER events_append_only;
    SELECT pg_sleep(0.002)`);
}

export async function until(condition: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + 30_000;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`Never came true: ${condition.toString()}`);
    await sleep(10);
  }
}

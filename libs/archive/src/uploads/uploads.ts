import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Database, isUnavailable, Jobs } from '@outflank/database';
import { BackgroundLoop } from '@outflank/event-store';

/** Small enough that passing one to or from Postgres does not hold up a move. */
const CHUNK_BYTES = 256 * 1024;
const POLLS_BETWEEN_SWEEPS = 5;

// A request may take five minutes, so an upload with no job after fifteen was left by a node that died.
const SWEEP = `
  DELETE FROM uploads
  WHERE coalesce((SELECT status <> 'running' FROM jobs WHERE jobs.id = uploads.id),
                 created_at < now() - interval '15 minutes')`;

/** The bytes that wait to be imported, where any node can read them. An upload has the id of its job. */
@Injectable()
export class Uploads implements OnApplicationBootstrap, OnModuleDestroy {
  private loop: BackgroundLoop | null = null;

  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
  ) {}

  /** A job cannot delete its own upload: until its end is stored, another node may have to take it over. */
  onApplicationBootstrap(): void {
    const pace = { gapMs: this.jobs.settings.pollMs * POLLS_BETWEEN_SWEEPS, idleMs: 0 };
    this.loop = new BackgroundLoop('Clearing uploads', pace, async () => {
      await this.database.pool.query(SWEEP).catch((error: unknown) => {
        if (!isUnavailable(error)) throw error;
      });
      return 'again';
    });
  }

  async onModuleDestroy(): Promise<void> {
    await this.loop?.stop();
  }

  /** Runs outside a transaction, so that a slow sender holds no connection. */
  async write(id: string, pieces: AsyncIterable<Uint8Array>): Promise<void> {
    const { pool } = this.database;
    await pool.query('INSERT INTO uploads (id) VALUES ($1)', [id]);
    const held: Uint8Array[] = [];
    let [stored, received] = [0, 0];
    const flush = async (): Promise<void> => {
      await pool.query('INSERT INTO upload_chunks VALUES ($1, $2, $3)', [id, stored, Buffer.concat(held.splice(0))]);
      stored = received;
    };
    for await (const piece of pieces) {
      held.push(piece);
      received += piece.length;
      if (received - stored >= CHUNK_BYTES) await flush();
    }
    if (received > stored) await flush();
  }

  /** Throws unless all `size` bytes are there. */
  async *read(id: string, size: number, signal: AbortSignal): AsyncIterable<Uint8Array> {
    for (let start = 0; start < size;) {
      const { rows } = await this.database.pool.query<{ bytes: Buffer }>(
        'SELECT bytes FROM upload_chunks WHERE upload_id = $1 AND start = $2',
        [id, start],
      );
      signal.throwIfAborted();
      if (!rows[0]) throw new Error(`The upload ${id} has no bytes at ${start}.`);
      start += rows[0].bytes.length;
      yield rows[0].bytes;
    }
  }

  /** If an outage stops the delete, the sweep does it later. */
  async discard(id: string): Promise<void> {
    await this.database.pool.query('DELETE FROM uploads WHERE id = $1', [id]).catch(() => undefined);
  }
}

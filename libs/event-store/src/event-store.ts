import type { OnApplicationShutdown } from '@nestjs/common';
import type { Database } from '@outflank/database';
import type { Pool } from 'pg';
import { type Append, appendedEvents, type AppendResult, encodeCommand, type KnownCommand } from './append/append';
import { GroupCommit } from './append/group-commit';
import { fingerprint, type Idempotency, keyHash } from './append/idempotency';
import type { StoredEvent } from './events';
import { ENVELOPE_COLUMNS, EVENT_COLUMNS, selectEvents, selectHead, timeOf, WHOLE_COMMANDS } from './read/event-rows';
import { selectRows } from './read/select-rows';

/** What this node has appended since it started, not counting imports. */
export interface AppendActivity {
  readonly commands: Readonly<Record<AppendResult['kind'], number>>;
  readonly events: number;
  readonly batches: number;
  /** The commands that wait for a batch now. */
  readonly waiting: number;
}

export class EventStore implements OnApplicationShutdown {
  private readonly pool: Pool;
  private readonly commits: GroupCommit;
  private readonly outcomes = { appended: 0, duplicate: 0, 'key-reused': 0, conflict: 0 };
  private appendedEvents = 0;

  constructor(
    database: Database,
    private readonly afterCommit?: (events: readonly StoredEvent[]) => void,
  ) {
    this.pool = database.pool;
    this.commits = new GroupCommit(database.pool);
  }

  get activity(): AppendActivity {
    const { batches, waiting } = this.commits;
    return { commands: this.outcomes, events: this.appendedEvents, batches, waiting };
  }

  /** Stores all of a command's events or none, and answers after the commit. The key is checked before the version. */
  async append(append: Append): Promise<AppendResult> {
    const command = encodeCommand(append);
    const row = await this.commits.submit(command);
    this.outcomes[row.outcome]++;
    switch (row.outcome) {
      case 'appended': {
        const events = appendedEvents(command, Number(row.first_sequence), timeOf(row.seconds));
        this.appendedEvents += events.length;
        this.afterCommit?.(events);
        return { kind: 'appended', events };
      }
      case 'duplicate':
        return this.duplicateAt(row.first_sequence);
      case 'key-reused':
        return { kind: 'key-reused' };
      case 'conflict':
        return { kind: 'conflict', currentVersion: row.current_version };
    }
  }

  /** Call this before validating a command: a retry of one that succeeded would fail against the new state. */
  async findCommand(idempotency: Idempotency): Promise<KnownCommand | null> {
    const rows = await selectRows<{ sequence: string; fingerprint: string }>(
      this.pool,
      'SELECT sequence, fingerprint FROM events WHERE key_hash = $1',
      [keyHash(idempotency)],
    );
    const [first] = rows;
    if (!first) return null;
    return first.fingerprint === fingerprint(idempotency) ? this.duplicateAt(first.sequence) : { kind: 'key-reused' };
  }

  readStream(stream: string, afterVersion = 0): Promise<StoredEvent[]> {
    const sql = `SELECT ${EVENT_COLUMNS} FROM events WHERE stream = $1 AND version > $2::bigint ORDER BY version`;
    return selectEvents(this.pool, sql, [stream, afterVersion]);
  }

  /** Several streams in one query. One that has no events is left out. */
  async readStreams(streams: readonly string[]): Promise<Map<string, StoredEvent[]>> {
    const sql = `SELECT ${EVENT_COLUMNS} FROM events WHERE stream = ANY ($1) ORDER BY stream, version`;
    const found = new Map<string, StoredEvent[]>();
    for (const event of await selectEvents(this.pool, sql, [streams])) {
      const events = found.get(event.stream);
      if (events) events.push(event);
      else found.set(event.stream, [event]);
    }
    return found;
  }

  /** What a stream has gained since `known`, or null if that event is no longer in the log, as after a restore. */
  async readSince(known: Pick<StoredEvent, 'stream' | 'version' | 'sequence' | 'at'>): Promise<StoredEvent[] | null> {
    // One snapshot for both. The known event comes without its data, which in a variant can be hundreds of kB.
    const sql = `
      SELECT ${ENVELOPE_COLUMNS}, CASE WHEN version > $2 THEN data ELSE '{}' END AS data
      FROM events WHERE stream = $1 AND version >= $2 ORDER BY version`;
    const [same, ...later] = await selectEvents(this.pool, sql, [known.stream, known.version]);
    return same?.sequence === known.sequence && same.at === known.at ? later : null;
  }

  /** The names of the streams called `<kind>/...`, in order. It suits a kind with few events. */
  async streamsOf(kind: string): Promise<string[]> {
    // "0" is the character after "/".
    const sql = 'SELECT stream FROM events WHERE stream > $1 AND stream < $2 AND version = 1 ORDER BY stream';
    const rows = await selectRows<{ stream: string }>(this.pool, sql, [`${kind}/`, `${kind}0`]);
    return rows.map((row) => row.stream);
  }

  /**
   * Whether an event was certainly stored after `moment`, a reading of `performance.now()`. It compares two durations,
   * so the machines' clocks need not agree. False if the two are closer than one query's round trip.
   */
  async storedSince({ at }: Pick<StoredEvent, 'at'>, moment: number): Promise<boolean> {
    const sql = `SELECT clock_timestamp() - $1::timestamptz < $2::float8 * interval '1 millisecond' AS later`;
    // Connects first, so that the wait for a connection does not add to the error.
    const client = await this.pool.connect();
    try {
      const [row] = await selectRows<{ later: boolean }>(client, sql, [at, performance.now() - moment]);
      client.release();
      return row?.later ?? false;
    } catch (error) {
      client.release(error as Error);
      throw error;
    }
  }

  /** The last sequence in the log, or 0. */
  head(): Promise<number> {
    return selectHead(this.pool);
  }

  /** Runs in Nest's last shutdown step, so that requests in progress can still append. */
  onApplicationShutdown(): Promise<void> {
    return this.commits.close();
  }

  private async duplicateAt(firstSequence: string): Promise<KnownCommand> {
    return { kind: 'duplicate', events: await selectEvents(this.pool, WHOLE_COMMANDS, [Number(firstSequence) - 1, 1]) };
  }
}

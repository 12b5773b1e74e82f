import type { Database } from '@outflank/database';
import type { Pool } from 'pg';
import type { CommandStamp, NewEvent } from '../events';
import { selectRows } from '../read/select-rows';
import { keyHash } from './idempotency';

/** A stream from its first event to its last. */
export interface WholeStream {
  readonly stream: string;
  /** Identifies duplicates: of the streams with one key, only the first is stored. */
  readonly key: string;
  readonly commands: readonly (CommandStamp & { readonly events: readonly NewEvent[] })[];
}

export interface BulkResult {
  /** For each stream, false if the log already had its key. */
  readonly stored: readonly boolean[];
  /** How many ordinary commands the log has taken since this writer's last batch. */
  readonly otherCommands: number;
}

const LOCK_WAIT_MS = 30_000;
const QUERY_TIMEOUT_MS = 120_000;
const NEEDS_NO_QUOTES = /^[\w.-]+$/;

const hashOf = (key: string): string => keyHash({ scope: 'bulk', key, request: '' });

/** Streams with distinct keys, encoded as the columns of `append_streams`. It holds text, not event objects. */
export class BulkBatch {
  events = 0;
  characters = 0;
  private readonly names: string[] = [];
  private readonly keys: string[] = [];
  private readonly columns: string[][] = Array.from({ length: 7 }, () => []);
  private readonly payloads: string[] = [];
  private readonly checked = new Set<string>();

  get streams(): number {
    return this.names.length;
  }

  add({ stream, key, commands }: WholeStream): void {
    const streamNumber = this.names.push(stream);
    this.keys.push(hashOf(key));
    const data: object[] = [];
    let [places, versions, types, schemaVersions, commandTypes, actors, ends] = ['', '', '', '', '', '', ''];
    for (const { type, actor, events } of commands) {
      for (const [index, event] of events.entries()) {
        const comma = data.length === 0 ? '' : ',';
        places += comma + String(streamNumber);
        versions += comma + String(data.push(event.data));
        types += comma + this.unquoted(event.type);
        schemaVersions += comma + String(event.schemaVersion);
        commandTypes += comma + this.unquoted(type);
        actors += comma + (actor === null ? 'NULL' : this.unquoted(actor));
        ends += comma + (index === events.length - 1 ? 't' : 'f');
      }
    }
    if (data.length === 0) throw new RangeError(`The stream ${stream} needs at least one event.`);
    [places, versions, types, schemaVersions, commandTypes, actors, ends].forEach((text, at) =>
      this.columns[at]?.push(text),
    );
    const payload = JSON.stringify(data).slice(1, -1);
    this.payloads.push(payload);
    this.events += data.length;
    this.characters += payload.length;
  }

  get values(): unknown[] {
    return [this.names, this.keys, ...this.columns.map((parts) => `{${parts.join()}}`), `[${this.payloads.join()}]`];
  }

  /** The arrays are written without quotes, which costs a tenth of what `pg`'s own encoding does. */
  private unquoted(text: string): string {
    if (this.checked.has(text)) return text;
    if (!NEEDS_NO_QUOTES.test(text)) throw new RangeError(`${JSON.stringify(text)} cannot be a type or an actor.`);
    this.checked.add(text);
    return text;
  }
}

/** Appends many new streams at a time. A batch is one transaction, so each stream is stored whole or not at all. */
export class BulkAppend {
  private readonly pool: Pool;
  private head: string | null = null;

  constructor(database: Database) {
    this.pool = database.pool;
  }

  /** The stream of each key that is in the log. */
  async streamsOf(keys: readonly string[]): Promise<Map<string, string>> {
    const sql = `
      SELECT place::integer, stream FROM unnest($1::uuid[]) WITH ORDINALITY AS k (key, place),
        LATERAL (SELECT stream FROM events WHERE key_hash = k.key LIMIT 1) found`;
    const rows = await selectRows<{ place: number; stream: string }>(this.pool, sql, [keys.map(hashOf)]);
    return new Map(rows.map(({ place, stream }) => [keys[place - 1] ?? '', stream]));
  }

  async append(batch: BulkBatch): Promise<BulkResult> {
    const query = {
      text: 'SELECT * FROM append_streams($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)',
      values: [...batch.values, this.head, LOCK_WAIT_MS],
      query_timeout: QUERY_TIMEOUT_MS,
    };
    const [row] = (await this.pool.query<{ stored: boolean[]; head: string; other_commands: number }>(query)).rows;
    if (!row) throw new Error('append_streams gave no answer.');
    this.head = row.head;
    return { stored: row.stored, otherCommands: row.other_commands };
  }
}

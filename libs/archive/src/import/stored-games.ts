import type { Database } from '@outflank/database';
import { BulkAppend } from '@outflank/event-store';

/** What the log has of a record. */
export interface Lookup {
  /** The key that its game has, or is to be stored under. */
  readonly key: string;
  readonly copy: StoredCopy | null;
  /** Whether a game was stored for it before, and voided as misread. */
  readonly wasMisread: boolean;
}

export interface StoredCopy {
  readonly stream: string;
  readonly voided: boolean;
}

const VOIDED = `
  SELECT stream, bool_or(data @> '{"reason": "misread"}') AS misread FROM events WHERE type = 'GameVoided' GROUP BY 1`;

const WITHOUT_OPENING = `
  SELECT stream FROM events WHERE stream = ANY ($1) AND version = 1 AND data #> '{source,opening}' IS NULL`;

/** Stored games depend on this staying the same in every release. No key of a record ends so. */
const nextKey = (key: string): string => `${key}/again`;

/**
 * Finds the games that the log has for records. A key is in the log for good, so a game that was voided as misread
 * passes its record on to a key derived from its own.
 */
export class StoredGames {
  private readonly log: BulkAppend;

  private constructor(
    private readonly database: Database,
    /** For each voided game's stream, whether it was misread. */
    private readonly voided: ReadonlyMap<string, boolean>,
  ) {
    this.log = new BulkAppend(database);
  }

  static async open(database: Database): Promise<StoredGames> {
    const { rows } = await database.pool.query<{ stream: string; misread: boolean }>(VOIDED);
    return new StoredGames(database, new Map(rows.map(({ stream, misread }) => [stream, misread])));
  }

  /** By the keys given. */
  async lookUp(keys: readonly string[], wasMisread = false): Promise<Map<string, Lookup>> {
    if (keys.length === 0) return new Map();
    const streams = await this.log.streamsOf(keys);
    const misread = keys.filter((key) => this.voided.get(streams.get(key) ?? ''));
    const later = await this.lookUp(misread.map(nextKey), true);
    return new Map(
      keys.map((key) => {
        const stream = streams.get(key);
        const copy = stream === undefined ? null : { stream, voided: this.voided.has(stream) };
        return [key, later.get(nextKey(key)) ?? { key, copy, wasMisread }];
      }),
    );
  }

  /** Those of these streams whose games are not marked as having a given opening. */
  async withoutOpening(streams: readonly string[]): Promise<Set<string>> {
    if (streams.length === 0) return new Set();
    const { rows } = await this.database.pool.query<{ stream: string }>(WITHOUT_OPENING, [streams]);
    return new Set(rows.map(({ stream }) => stream));
  }
}

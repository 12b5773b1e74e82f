import { createHmac } from 'node:crypto';
import type { Database } from '@outflank/database';
import { Refused } from '@outflank/rules';
import { LRUCache } from 'lru-cache';
import { stringify, version } from 'uuid';
import { invalidField, isName, NAME_RULE } from '../name';

export interface ImportedPlayer {
  readonly id: string;
  readonly name: string;
}

const CACHE_SIZE = 20_000;

// In order, so that two imports cannot wait for each other's rows.
const ADD = `
  INSERT INTO players (id, name) SELECT * FROM unnest($1::uuid[], $2::text[]) ORDER BY 1 ON CONFLICT (id) DO NOTHING`;

/**
 * The players of imported games: one for each site and name, with no token. The id is a keyed hash of the two, so an
 * erased player is found again and stays erased, and yet nobody can try names against an id.
 */
export class ImportedPlayers {
  private readonly ids = new LRUCache<string, string>({ max: CACHE_SIZE });
  private readonly added = new LRUCache<string, true>({ max: CACHE_SIZE });

  private constructor(
    private readonly database: Database,
    private readonly secret: string,
  ) {}

  static async open(database: Database): Promise<ImportedPlayers> {
    const [row] = (await database.pool.query<{ secret: string }>('SELECT secret FROM import_secret')).rows;
    if (!row) throw new Error('The table import_secret is empty. Restore it from a backup.');
    return new ImportedPlayers(database, row.secret);
  }

  /** Letter case makes no difference. */
  idOf(site: string | null, name: string): string {
    const spelling = `${site ?? ''}\0${name}`;
    let id = this.ids.get(spelling);
    if (id === undefined) {
      const bytes = createHmac('sha256', this.secret).update(spelling.toUpperCase().toLowerCase()).digest();
      // Marks it as a UUID of version 8, whose other bits are free for custom use.
      bytes.writeUInt8(0x80 | (bytes.readUInt8(6) & 0x0f), 6);
      bytes.writeUInt8(0x80 | (bytes.readUInt8(8) & 0x3f), 8);
      this.ids.set(spelling, (id = stringify(bytes)));
    }
    return id;
  }

  /** An existing player is left unchanged, so an erased name stays erased. */
  async add(players: readonly ImportedPlayer[]): Promise<void> {
    const fresh = new Map<string, string>();
    for (const { id, name } of players) if (!this.added.has(id) && !fresh.has(id)) fresh.set(id, name);
    if (fresh.size === 0) return;
    // A file's names are kept as written, hidden characters and all, since they identify its players and games.
    if (![...fresh.values()].every(isName)) throw invalidField('name', NAME_RULE);
    await this.database.pool.query(ADD, [[...fresh.keys()], [...fresh.values()]]);
    for (const id of fresh.keys()) this.added.set(id, true);
  }
}

/** Whether the player in the column `id` is imported, in SQL. Only they have ids of version 8. */
export const IS_IMPORTED = `(substr(id::text, 15, 1) = '8')`;

export function refuseImported(playerId: string): void {
  if (version(playerId) !== 8) return;
  const detail = 'This player comes from an import, and is no account. They can register one of their own.';
  throw new Refused({ code: 'forbidden', detail });
}

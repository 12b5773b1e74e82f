import type { Database } from '@outflank/database';
import { hashOf, type GameView } from '@outflank/rules';
import type { PluginModule } from './plugin-module';

export interface PluginRecord {
  readonly fingerprint: string;
  /** Games created up to this sequence were played under other code, and the operator has accepted that. */
  readonly comparedAfter: number;
}

const DIGEST_LENGTH = 12;

/** Null where the rules failed to give them, so that a fix for that is no difference. */
export const digestOfMoves = ({ legalMoves, canPass }: Pick<GameView, 'legalMoves' | 'canPass'>): string | null =>
  legalMoves && hashOf([[...legalMoves].sort(), canPass]).slice(0, DIGEST_LENGTH);

const keyOf = ({ gameType, id, version }: PluginModule): unknown[] => [gameType, id, version];

/** What the database keeps of plugins: their code's fingerprints, and the legal moves that their games were offered. */
export class PluginRecords {
  constructor(private readonly database: Database) {}

  async find(module: PluginModule): Promise<PluginRecord | null> {
    const { rows } = await this.database.pool.query<PluginRecord>(
      `SELECT fingerprint, compared_after::float8 AS "comparedAfter" FROM plugin_modules
       WHERE game_type = $1 AND id = $2 AND version = $3`,
      keyOf(module),
    );
    return rows[0] ?? null;
  }

  async save(module: PluginModule, comparedAfter: number): Promise<void> {
    await this.database.pool.query(
      `INSERT INTO plugin_modules (game_type, id, version, fingerprint, compared_after) VALUES ($1, $2, $3, $4, $5)
       ON CONFLICT (game_type, id, version) DO UPDATE SET fingerprint = $4, compared_after = $5`,
      [...keyOf(module), module.fingerprint, comparedAfter],
    );
  }

  /** Digests, by the game's version. */
  async legalMovesOf(gameId: string): Promise<Readonly<Record<number, string>>> {
    const sql = 'SELECT digests FROM plugin_legal_moves WHERE game_id = $1';
    const { rows } = await this.database.pool.query<{ digests: Record<number, string> }>(sql, [gameId]);
    return rows[0]?.digests ?? {};
  }

  async addLegalMoves(gameId: string, version: number, digest: string): Promise<void> {
    await this.database.pool.query(
      `INSERT INTO plugin_legal_moves AS kept (game_id, digests) VALUES ($1, $2)
       ON CONFLICT (game_id) DO UPDATE SET digests = kept.digests || excluded.digests`,
      [gameId, { [version]: digest }],
    );
  }

  /** The streams of the latest games that pin a module, unfinished and ended ones in turn. It may read the whole log. */
  async sampleGames({ gameType, id, version }: PluginModule, after: number, most: number): Promise<string[]> {
    const { rows } = await this.database.pool.query<{ stream: string }>(
      `SELECT stream FROM events created, LATERAL (
         SELECT type IN ('GameEnded', 'GameVoided') AS ended FROM events
         WHERE stream = created.stream ORDER BY version DESC LIMIT 1
       ) last
       WHERE type = 'GameCreated' AND data @> $1 AND sequence > $2
       ORDER BY row_number() OVER (PARTITION BY ended ORDER BY sequence DESC), ended LIMIT $3`,
      [{ gameType, versions: { [id]: version } }, after, most],
    );
    return rows.map(({ stream }) => stream);
  }

  /** Some of the same games, found quickly among those whose legal moves are kept. */
  async recordedGames({ gameType, id, version }: PluginModule, after: number, most: number): Promise<string[]> {
    const { rows } = await this.database.pool.query<{ stream: string }>(
      `SELECT stream FROM plugin_legal_moves JOIN events ON stream = 'game/' || game_id AND version = 1
       WHERE data @> $1 AND sequence > $2 ORDER BY game_id DESC LIMIT $3`,
      [{ gameType, versions: { [id]: version } }, after, most],
    );
    return rows.map(({ stream }) => stream);
  }
}

import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '@outflank/database';
import { IS_IMPORTED, patternFor, shownPlayer } from '@outflank/identity';
import type { OwnPlayer } from './own-player';

export const PLAYER_KINDS = ['guest', 'login', 'imported'] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

export interface PlayerAccount extends OwnPlayer {
  readonly kind: PlayerKind;
  readonly suspended: boolean;
  /** ISO 8601, in UTC. */
  readonly createdAt: string;
}

interface PlayerFilter {
  /** Part of a name, in any case. */
  readonly name?: string;
  /** Part of a name or a username, or an id or its end. */
  readonly search?: string;
  readonly kind?: readonly PlayerKind[];
  readonly suspended?: boolean;
  /** The `next` of the page before. */
  readonly after?: string;
  readonly limit: number;
}

export interface PlayerPage {
  readonly players: PlayerAccount[];
  readonly next: string | null;
}

type Row = Omit<PlayerAccount, 'engine' | 'createdAt'> & { engine: boolean; createdAt: Date };

const SEARCH = `
  SELECT id, name, engine, username, kind, suspended, created_at AS "createdAt"
  FROM players LEFT JOIN logins ON player_id = id,
    LATERAL (SELECT CASE WHEN ${IS_IMPORTED} THEN 'imported' WHEN username IS NULL THEN 'guest' ELSE 'login' END AS kind) kinds
  WHERE name ~ $1 AND (name ~ $2 OR username ~ $2 OR id::text LIKE '%' || $3)
    AND ($4::text[] IS NULL OR kind = ANY ($4)) AND ($5::boolean IS NULL OR suspended = $5)
    AND ($6::uuid IS NULL OR id > $6)
  ORDER BY id LIMIT $7`;

/** A player's tag is the last six digits of their id. Fewer would match by chance. */
const idEndIn = (search: string): string | undefined => /^#?([\da-f-]{6,36})$/.exec(search.toLowerCase())?.[1];

function toAccount(row: Row): PlayerAccount {
  const { username, kind, suspended } = row;
  return { ...shownPlayer(row.id, row), username, kind, suspended, createdAt: row.createdAt.toISOString() };
}

/** For admins. It finds no erased player. */
export class SearchPlayers extends Query<PlayerPage> {
  constructor(readonly filter: PlayerFilter) {
    super();
  }
}

@QueryHandler(SearchPlayers)
export class SearchPlayersHandler implements IQueryHandler<SearchPlayers> {
  constructor(private readonly database: Database) {}

  async execute({ filter }: SearchPlayers): Promise<PlayerPage> {
    const { name = '', kind, suspended, after, limit } = filter;
    const search = filter.search?.trim() ?? '';
    const { rows } = await this.database.pool.query<Row>(SEARCH, [
      patternFor(name),
      patternFor(search),
      idEndIn(search),
      kind,
      suspended,
      after,
      limit + 1,
    ]);
    const players = rows.slice(0, limit).map(toAccount);
    return { players, next: rows.length > limit ? (players.at(-1)?.id ?? null) : null };
  }
}

import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { Projections } from '@outflank/event-store';
import type { LobbyFilter } from './lobby-filter';
import { lobbyProjection } from './lobby-projection';
import type { Listing } from './lobby.entity';
import { pageQuery, type Audience } from './page-query';

export interface LobbyEntry {
  readonly id: string;
  readonly cursor: string;
  readonly name: string | null;
  readonly listing: Listing;
  readonly listed: boolean;
}

export interface LobbyPage {
  readonly games: LobbyEntry[];
  /** The last sequence that the lobby has taken in. */
  readonly asOf: number;
}

/** The list of games. It lags slightly behind the log. */
@Injectable()
export class Lobby {
  constructor(
    private readonly database: Database,
    private readonly projections: Projections,
  ) {
    projections.register(lobbyProjection);
  }

  /** A page for each of the audience's lists, newest first. Unlisted games show only to their own and to staff. */
  async find(filter: LobbyFilter, audience: Audience = {}): Promise<LobbyPage[]> {
    const { rows } = await this.database.pool.query<{ games: LobbyEntry[]; asOf: string | null }>(
      pageQuery(filter, audience),
    );
    return rows.map(({ games, asOf }) => ({ games, asOf: Number(asOf ?? 0) }));
  }

  /** Resolves once the lobby holds every event that was in the log at the call. */
  catchUp(): Promise<void> {
    return this.projections.catchUp(lobbyProjection.name);
  }
}

import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { isId } from '@outflank/identity';

@Injectable()
export class Logins {
  constructor(private readonly database: Database) {}

  /** Those of these players who have a login. Not cached. */
  async heldBy(playerIds: readonly string[]): Promise<Set<string>> {
    const { rows } = await this.database.pool.query<{ id: string }>(
      'SELECT player_id AS id FROM logins WHERE player_id = ANY ($1)',
      [playerIds.filter(isId)],
    );
    return new Set(rows.map(({ id }) => id));
  }
}

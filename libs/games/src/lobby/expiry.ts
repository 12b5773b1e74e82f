import { Inject, Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { IdleTime } from '../clocks/idle-time';
import { ServerCommands } from '../commands/server-commands';
import { Games } from '../games';
import { Backoff } from '../scheduling/backoff';
import { GAME_SETTINGS, type GameSettings } from '../settings';

const CANDIDATES = `
  SELECT id FROM lobby_games
  WHERE status = 'waiting' AND (listing ->> 'updatedAt')::timestamptz < now() - $1 * interval '1 ms'
    AND id <> ALL ($2::uuid[])
  ORDER BY created_sequence LIMIT 1000`;

/** Ends the games that have waited too long to start. */
@Injectable()
export class Expiry {
  private readonly backoff = new Backoff('Expiring');

  constructor(
    private readonly database: Database,
    private readonly games: Games,
    private readonly idleTime: IdleTime,
    private readonly serverCommands: ServerCommands,
    @Inject(GAME_SETTINGS) private readonly settings: GameSettings,
  ) {}

  async expireDue(): Promise<void> {
    const values = [this.settings.waitingMs, this.backoff.delayedGames];
    for (const { id } of (await this.database.pool.query<{ id: string }>(CANDIDATES, values)).rows)
      await this.expire(id).catch((error: unknown) => this.backoff.recordFailure(id, error));
  }

  private async expire(gameId: string): Promise<void> {
    const game = await this.games.current(gameId);
    if (game.state.status !== 'waiting' || (await this.idleTime.reaches(game, this.settings.waitingMs))) return;
    await this.serverCommands.abort(game, 'expired');
  }
}

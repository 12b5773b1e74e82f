import { Inject, Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { IdleTime } from '../clocks/idle-time';
import { ServerCommands } from '../commands/server-commands';
import { Games } from '../games';
import { Backoff } from '../scheduling/backoff';
import { forEachGame } from '../scheduling/for-each-game';
import { GAME_SETTINGS, type GameSettings } from '../settings';

const LONGEST_IDLE = `
  SELECT id FROM lobby_games
  WHERE status = 'waiting' AND (listing ->> 'updatedAt')::timestamptz < now() - $1 * interval '1 ms'
    AND id <> ALL ($2::uuid[])
  ORDER BY listing ->> 'updatedAt' LIMIT 1000`;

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

  async expireDue(stopping: AbortSignal): Promise<void> {
    const { waitingMs } = this.settings;
    const { rows } = await this.database.pool.query<{ id: string }>(LONGEST_IDLE, [
      waitingMs,
      this.backoff.delayedGames,
    ]);
    // If an outage has saved one game, it has saved all the later ones.
    let isDue = true;
    const expire = async ({ id }: { id: string }): Promise<void> => {
      const game = isDue && (await this.games.current(id));
      if (!game || game.state.status !== 'waiting') return;
      isDue = (await this.idleTime.waitEndsAt(game, waitingMs, [])) === null;
      if (isDue) await this.serverCommands.abort(game, 'expired');
    };
    await forEachGame(rows, stopping, expire, ({ id }, error) => this.backoff.recordFailure(id, error));
  }
}

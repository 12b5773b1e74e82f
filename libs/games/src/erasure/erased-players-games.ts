import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import type { Game, Seat } from '@outflank/rules';
import { CommandRunner } from '../commands/command-runner';
import { ServerCommands } from '../commands/server-commands';
import { Games } from '../games';
import { Backoff } from '../scheduling/backoff';

const UNFINISHED = `
  SELECT g.id AS "gameId", p.id AS "playerId" FROM lobby_games g JOIN players p ON p.id = ANY (
    ARRAY(SELECT (seat #>> '{occupant,playerId}')::uuid FROM jsonb_array_elements(g.listing -> 'seats') seat)
    || CASE WHEN g.status = 'waiting' THEN g.reserved_for || g.creator END
  )
  WHERE g.status IN ('waiting', 'playing') AND p.name IS NULL AND ($1::uuid IS NULL OR p.id = $1)
    AND g.id <> ALL ($2::uuid[])`;

const seatInPlay = ({ status, seats, players }: Game, playerId: string): Seat | undefined =>
  status === 'ended' ? undefined : seats.find((seat) => players[seat]?.playerId === playerId);

/** A waiting game is the player's own if they created it, or if it cannot start without them. */
const mustWithdraw = ({ status, setup }: Game, playerId: string): boolean =>
  status === 'waiting' && [setup.creator, ...Object.values(setup.reserved ?? {})].includes(playerId);

/** Takes erased players out of their unfinished games, so that nobody waits for them. */
@Injectable()
export class ErasedPlayersGames {
  private readonly backoff = new Backoff('Taking an erased player out');

  constructor(
    private readonly database: Database,
    private readonly games: Games,
    private readonly runner: CommandRunner,
    private readonly serverCommands: ServerCommands,
  ) {}

  /** For one player, or for all. A game that fails, as when its plugin is missing, is left for a later call. */
  async end(playerId?: string): Promise<void> {
    const values = [playerId, this.backoff.delayedGames];
    const { rows } = await this.database.pool.query<{ gameId: string; playerId: string }>(UNFINISHED, values);
    for (const row of rows)
      await this.takeOut(row.gameId, row.playerId).catch((error: unknown) =>
        this.backoff.recordFailure(row.gameId, error),
      );
  }

  private async takeOut(gameId: string, actor: string): Promise<void> {
    for (;;) {
      const game = await this.games.current(gameId);
      const seat = seatInPlay(game.state, actor);
      const type = game.state.status === 'waiting' ? 'Leave' : 'Resign';
      if (mustWithdraw(game.state, actor)) await this.serverCommands.abort(game, 'abandoned');
      else if (seat !== undefined) await this.runner.run({ gameId, actor }, { type, actor, seat }, 'decide-again');
      else return;
    }
  }
}

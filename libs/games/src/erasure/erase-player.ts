import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { AccountErasure } from '@outflank/accounts';
import { Database } from '@outflank/database';
import { GameLabels, Players } from '@outflank/identity';
import { Lobby } from '../lobby/lobby';
import { ErasedPlayersGames } from './erased-players-games';
import { ErasureSteps } from './erasure-steps';

// The log also knows the games that the player has left.
const GAMES_THAT_NAME_PLAYER = `
  SELECT substr(stream, length('game/') + 1) AS id FROM events WHERE type = 'PlayerJoined' AND data #>> '{playerId}' = $1
  UNION SELECT id::text FROM lobby_games WHERE reserved_for @> ARRAY[$1::uuid]`;

export class ErasePlayer extends Command<void> {
  constructor(readonly playerId: string) {
    super();
  }
}

/** Removes a player's name, login, sessions and games' labels, and takes them out of unfinished games. */
@CommandHandler(ErasePlayer)
export class ErasePlayerHandler implements ICommandHandler<ErasePlayer> {
  constructor(
    private readonly database: Database,
    private readonly players: Players,
    private readonly accounts: AccountErasure,
    private readonly labels: GameLabels,
    private readonly lobby: Lobby,
    private readonly games: ErasedPlayersGames,
    private readonly steps: ErasureSteps,
  ) {}

  async execute({ playerId }: ErasePlayer): Promise<void> {
    const { id } = await this.players.get(playerId);
    await this.lobby.catchUp();
    const { rows } = await this.database.pool.query<{ id: string }>(GAMES_THAT_NAME_PLAYER, [id]);
    await this.database.dataSource.transaction(async (manager) => {
      await this.players.erase(id, manager);
      await this.accounts.erase(id, manager);
      await this.labels.erase(
        id,
        rows.map((row) => row.id),
        manager,
      );
      await this.steps.during(id, manager);
    });
    try {
      await this.steps.after(id);
    } finally {
      await this.games.takeOut(id);
    }
  }
}

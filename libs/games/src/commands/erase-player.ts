import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '@outflank/database';
import { GameLabels, Players } from '@outflank/identity';
import { Lobby } from '../lobby/lobby';

export class ErasePlayer extends Command<void> {
  constructor(readonly playerId: string) {
    super();
  }
}

/** Removes a player's name and token, and the labels of the games that they created or have a seat in. */
@CommandHandler(ErasePlayer)
export class ErasePlayerHandler implements ICommandHandler<ErasePlayer> {
  constructor(
    private readonly database: Database,
    private readonly players: Players,
    private readonly labels: GameLabels,
    private readonly lobby: Lobby,
  ) {}

  async execute({ playerId }: ErasePlayer): Promise<void> {
    const { id } = await this.players.get(playerId);
    const gameIds = await this.lobby.gamesOf(id);
    await this.database.dataSource.transaction(async (manager) => {
      await this.players.erase(id, manager);
      await this.labels.erase(id, gameIds, manager);
    });
  }
}

import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Catalogue } from '@outflank/rules';
import { Players } from './players';
import type { Player } from './profile';
import { botIdsIn, requireUnreservedName } from './reserved-names';

export class RenamePlayer extends Command<Player> {
  constructor(
    readonly playerId: string,
    readonly name: string,
  ) {
    super();
  }
}

@CommandHandler(RenamePlayer)
export class RenamePlayerHandler implements ICommandHandler<RenamePlayer> {
  private readonly botIds: readonly string[];

  constructor(
    private readonly players: Players,
    catalogue: Catalogue,
  ) {
    this.botIds = botIdsIn(catalogue);
  }

  async execute({ playerId, name }: RenamePlayer): Promise<Player> {
    requireUnreservedName(name, this.botIds);
    return this.players.rename(playerId, name);
  }
}

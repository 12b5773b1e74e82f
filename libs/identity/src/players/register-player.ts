import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Catalogue } from '@outflank/rules';
import { Players, type PlayerWithToken } from './players';
import { botIdsIn, requireUnreservedName } from './reserved-names';

export class RegisterPlayer extends Command<PlayerWithToken> {
  constructor(
    readonly name: string,
    readonly options: { engine?: boolean; device?: string | null } = {},
  ) {
    super();
  }
}

@CommandHandler(RegisterPlayer)
export class RegisterPlayerHandler implements ICommandHandler<RegisterPlayer> {
  private readonly botIds: readonly string[];

  constructor(
    private readonly players: Players,
    catalogue: Catalogue,
  ) {
    this.botIds = botIdsIn(catalogue);
  }

  async execute({ name, options }: RegisterPlayer): Promise<PlayerWithToken> {
    requireUnreservedName(name, this.botIds);
    return this.players.register(name, options);
  }
}

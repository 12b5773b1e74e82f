import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { botsFor } from '@outflank/bots';
import { Catalogue } from '@outflank/rules';
import { Players, type PlayerWithToken } from './players';
import { requireUnreservedName } from './reserved-names';

export class RegisterPlayer extends Command<PlayerWithToken> {
  constructor(
    readonly name: string,
    readonly engine = false,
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
    this.botIds = catalogue.gameTypes.flatMap(botsFor).map(({ id }) => id);
  }

  async execute({ name, engine }: RegisterPlayer): Promise<PlayerWithToken> {
    requireUnreservedName(name, this.botIds);
    return this.players.register(name, { engine });
  }
}

import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Players, type PlayerWithToken } from './players';

export class ReplaceToken extends Command<PlayerWithToken> {
  constructor(readonly playerId: string) {
    super();
  }
}

@CommandHandler(ReplaceToken)
export class ReplaceTokenHandler implements ICommandHandler<ReplaceToken> {
  constructor(private readonly players: Players) {}

  execute({ playerId }: ReplaceToken): Promise<PlayerWithToken> {
    return this.players.replaceToken(playerId);
  }
}

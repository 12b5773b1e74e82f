import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { SessionHolder } from '../tokens/sessions';
import { Players, type PlayerWithToken } from './players';

export class ReplaceOwnToken extends Command<PlayerWithToken> {
  constructor(readonly holder: SessionHolder) {
    super();
  }
}

@CommandHandler(ReplaceOwnToken)
export class ReplaceOwnTokenHandler implements ICommandHandler<ReplaceOwnToken> {
  constructor(private readonly players: Players) {}

  execute({ holder }: ReplaceOwnToken): Promise<PlayerWithToken> {
    return this.players.replaceOwnToken(holder);
  }
}

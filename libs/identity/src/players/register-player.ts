import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Players, type PlayerWithToken } from './players';

export class RegisterPlayer extends Command<PlayerWithToken> {
  constructor(readonly name: string) {
    super();
  }
}

@CommandHandler(RegisterPlayer)
export class RegisterPlayerHandler implements ICommandHandler<RegisterPlayer> {
  constructor(private readonly players: Players) {}

  execute({ name }: RegisterPlayer): Promise<PlayerWithToken> {
    return this.players.register(name);
  }
}

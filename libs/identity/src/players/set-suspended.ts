import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Players } from './players';

export class SetSuspended extends Command<void> {
  constructor(
    readonly playerId: string,
    readonly suspended: boolean,
  ) {
    super();
  }
}

@CommandHandler(SetSuspended)
export class SetSuspendedHandler implements ICommandHandler<SetSuspended> {
  constructor(private readonly players: Players) {}

  execute({ playerId, suspended }: SetSuspended): Promise<void> {
    return this.players.setSuspended(playerId, suspended);
  }
}

import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Answer } from './answers';
import { Referee, type Envelope } from './referee';

export class Resign extends Command<Answer> {
  constructor(
    readonly envelope: Envelope,
    readonly seat?: string,
  ) {
    super();
  }
}

@CommandHandler(Resign)
export class ResignHandler implements ICommandHandler<Resign> {
  constructor(private readonly referee: Referee) {}

  execute({ envelope, seat }: Resign): Promise<Answer> {
    return this.referee.run(envelope, { type: 'Resign', actor: envelope.actor, seat }, 'decide-again');
  }
}

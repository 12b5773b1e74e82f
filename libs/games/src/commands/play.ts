import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Answer } from './answers';
import { Referee, type Envelope } from './referee';

export class Play extends Command<Answer> {
  constructor(
    readonly envelope: Envelope,
    readonly move: string,
    readonly expectedVersion?: number,
  ) {
    super();
  }
}

@CommandHandler(Play)
export class PlayHandler implements ICommandHandler<Play> {
  constructor(private readonly referee: Referee) {}

  execute({ envelope, move, expectedVersion }: Play): Promise<Answer> {
    return this.referee.run(envelope, { type: 'Play', actor: envelope.actor, move, expectedVersion }, 'refuse');
  }
}

import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Answer } from './answers';
import { Referee, type Envelope } from './referee';

export class Pass extends Command<Answer> {
  constructor(
    readonly envelope: Envelope,
    readonly expectedVersion?: number,
  ) {
    super();
  }
}

@CommandHandler(Pass)
export class PassHandler implements ICommandHandler<Pass> {
  constructor(private readonly referee: Referee) {}

  execute({ envelope, expectedVersion }: Pass): Promise<Answer> {
    return this.referee.run(envelope, { type: 'Pass', actor: envelope.actor, expectedVersion }, 'refuse');
  }
}

import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Answer } from './answers';
import { Referee, type Envelope } from './referee';

export class Join extends Command<Answer> {
  constructor(
    readonly envelope: Envelope,
    readonly seat?: string,
  ) {
    super();
  }
}

@CommandHandler(Join)
export class JoinHandler implements ICommandHandler<Join> {
  constructor(private readonly referee: Referee) {}

  execute({ envelope, seat }: Join): Promise<Answer> {
    return this.referee.run(envelope, { type: 'Join', actor: envelope.actor, seat }, 'decide-again');
  }
}

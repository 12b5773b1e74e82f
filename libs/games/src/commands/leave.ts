import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Answer } from './answers';
import { Referee, type Envelope } from './referee';

export class Leave extends Command<Answer> {
  constructor(
    readonly envelope: Envelope,
    readonly seat?: string,
  ) {
    super();
  }
}

@CommandHandler(Leave)
export class LeaveHandler implements ICommandHandler<Leave> {
  constructor(private readonly referee: Referee) {}

  execute({ envelope, seat }: Leave): Promise<Answer> {
    return this.referee.run(envelope, { type: 'Leave', actor: envelope.actor, seat }, 'decide-again');
  }
}

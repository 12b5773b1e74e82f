import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { RatedSeats } from '../stakes/rated-seats';
import type { CommandResult } from './command-result';
import { CommandRunner, type CommandContext } from './command-runner';

export class Join extends Command<CommandResult> {
  constructor(
    readonly context: CommandContext,
    readonly seat?: string,
  ) {
    super();
  }
}

@CommandHandler(Join)
export class JoinHandler implements ICommandHandler<Join> {
  constructor(
    private readonly runner: CommandRunner,
    private readonly ratedSeats: RatedSeats,
  ) {}

  execute({ context, seat }: Join): Promise<CommandResult> {
    const { actor } = context;
    return this.runner.run(context, { type: 'Join', actor, seat }, 'decide-again', {
      check: ({ state }) => this.ratedSeats.joinRefusal(state, actor, seat),
    });
  }
}

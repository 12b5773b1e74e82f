import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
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
  constructor(private readonly runner: CommandRunner) {}

  execute({ context, seat }: Join): Promise<CommandResult> {
    return this.runner.run(context, { type: 'Join', actor: context.actor, seat }, 'decide-again');
  }
}

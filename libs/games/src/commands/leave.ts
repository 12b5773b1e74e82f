import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { CommandResult } from './command-result';
import { CommandRunner, type CommandContext } from './command-runner';

export class Leave extends Command<CommandResult> {
  constructor(
    readonly context: CommandContext,
    readonly seat?: string,
  ) {
    super();
  }
}

@CommandHandler(Leave)
export class LeaveHandler implements ICommandHandler<Leave> {
  constructor(private readonly runner: CommandRunner) {}

  execute({ context, seat }: Leave): Promise<CommandResult> {
    return this.runner.run(context, { type: 'Leave', actor: context.actor, seat }, 'decide-again');
  }
}

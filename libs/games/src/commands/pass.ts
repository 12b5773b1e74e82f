import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { CommandResult } from './command-result';
import { CommandRunner, type CommandContext } from './command-runner';

export class Pass extends Command<CommandResult> {
  constructor(
    readonly context: CommandContext,
    readonly expectedVersion?: number,
  ) {
    super();
  }
}

@CommandHandler(Pass)
export class PassHandler implements ICommandHandler<Pass> {
  constructor(private readonly runner: CommandRunner) {}

  execute({ context, expectedVersion }: Pass): Promise<CommandResult> {
    return this.runner.run(context, { type: 'Pass', actor: context.actor, expectedVersion }, 'refuse');
  }
}

import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Answer } from './command-result';
import { CommandRunner, type CommandContext } from './command-runner';

export class Pass extends Command<Answer> {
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

  execute({ context, expectedVersion }: Pass): Promise<Answer> {
    return this.runner.run(context, { type: 'Pass', actor: context.actor, expectedVersion }, 'refuse');
  }
}

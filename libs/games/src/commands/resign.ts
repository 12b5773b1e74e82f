import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { CommandResult } from './command-result';
import { CommandRunner, type CommandContext } from './command-runner';

export class Resign extends Command<CommandResult> {
  constructor(
    readonly context: CommandContext,
    readonly seat?: string,
  ) {
    super();
  }
}

@CommandHandler(Resign)
export class ResignHandler implements ICommandHandler<Resign> {
  constructor(private readonly runner: CommandRunner) {}

  execute({ context, seat }: Resign): Promise<CommandResult> {
    return this.runner.run(context, { type: 'Resign', actor: context.actor, seat }, 'decide-again');
  }
}

import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Answer } from './command-result';
import { CommandRunner, type CommandContext } from './command-runner';

export class Resign extends Command<Answer> {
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

  execute({ context, seat }: Resign): Promise<Answer> {
    return this.runner.run(context, { type: 'Resign', actor: context.actor, seat }, 'decide-again');
  }
}

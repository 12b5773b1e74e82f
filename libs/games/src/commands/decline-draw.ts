import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { CommandResult } from './command-result';
import { CommandRunner, type CommandContext } from './command-runner';

export class DeclineDraw extends Command<CommandResult> {
  constructor(readonly context: CommandContext) {
    super();
  }
}

@CommandHandler(DeclineDraw)
export class DeclineDrawHandler implements ICommandHandler<DeclineDraw> {
  constructor(private readonly runner: CommandRunner) {}

  execute({ context }: DeclineDraw): Promise<CommandResult> {
    return this.runner.run(context, { type: 'DeclineDraw', actor: context.actor }, 'decide-again');
  }
}

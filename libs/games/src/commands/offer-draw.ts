import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { CommandResult } from './command-result';
import { CommandRunner, type CommandContext } from './command-runner';

export class OfferDraw extends Command<CommandResult> {
  constructor(
    readonly context: CommandContext,
    readonly accept = false,
  ) {
    super();
  }
}

@CommandHandler(OfferDraw)
export class OfferDrawHandler implements ICommandHandler<OfferDraw> {
  constructor(private readonly runner: CommandRunner) {}

  execute({ context, accept }: OfferDraw): Promise<CommandResult> {
    return this.runner.run(context, { type: 'OfferDraw', actor: context.actor, accept }, 'decide-again');
  }
}

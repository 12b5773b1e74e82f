import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { CommandResult } from './command-result';
import { CommandRunner, type CommandContext } from './command-runner';

export class Play extends Command<CommandResult> {
  constructor(
    readonly context: CommandContext,
    readonly move: string,
    readonly expectedVersion?: number,
  ) {
    super();
  }
}

@CommandHandler(Play)
export class PlayHandler implements ICommandHandler<Play> {
  constructor(private readonly runner: CommandRunner) {}

  execute({ context, move, expectedVersion }: Play): Promise<CommandResult> {
    return this.runner.run(context, { type: 'Play', actor: context.actor, move, expectedVersion }, 'refuse');
  }
}

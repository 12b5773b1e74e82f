import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { requireOrganiser, TournamentRunner, type CommandContext } from '../running/tournament-runner';
import type { TournamentView } from '../view';

export class EndTournament extends Command<TournamentView> {
  constructor(readonly context: CommandContext) {
    super();
  }
}

@CommandHandler(EndTournament)
export class EndTournamentHandler implements ICommandHandler<EndTournament> {
  constructor(private readonly runner: TournamentRunner) {}

  execute({ context }: EndTournament): Promise<TournamentView> {
    const command = { type: 'EndTournament' } as const;
    return this.runner.run(context, command, (tournament) => {
      requireOrganiser(tournament, context.caller, 'end it');
      return command;
    });
  }
}

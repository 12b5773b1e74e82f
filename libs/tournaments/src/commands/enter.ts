import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Logins } from '@outflank/accounts';
import { refusal } from '../decisions/refusal';
import { TournamentRunner, type CommandContext } from '../running/tournament-runner';
import type { TournamentView } from '../view';

export class Enter extends Command<TournamentView> {
  constructor(readonly context: CommandContext) {
    super();
  }
}

@CommandHandler(Enter)
export class EnterHandler implements ICommandHandler<Enter> {
  constructor(
    private readonly runner: TournamentRunner,
    private readonly logins: Logins,
  ) {}

  execute({ context }: Enter): Promise<TournamentView> {
    const command = { type: 'Enter', playerId: context.caller.id } as const;
    return this.runner.run(context, command, async ({ setup }) => {
      if (!setup.rated || (await this.logins.heldBy([command.playerId])).size > 0) return command;
      const detail =
        'This tournament is rated, so it is for players with a login. PUT /v1/players/me/login gives you one.';
      throw refusal('login-required', detail);
    });
  }
}

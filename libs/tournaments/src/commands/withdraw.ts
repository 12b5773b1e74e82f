import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Players } from '@outflank/identity';
import { requireOrganiser, TournamentRunner, type CommandContext } from '../running/tournament-runner';
import type { TournamentView } from '../view';

export class Withdraw extends Command<TournamentView> {
  constructor(
    readonly context: CommandContext,
    readonly playerId: string,
  ) {
    super();
  }
}

@CommandHandler(Withdraw)
export class WithdrawHandler implements ICommandHandler<Withdraw> {
  constructor(
    private readonly runner: TournamentRunner,
    private readonly players: Players,
  ) {}

  execute({ context, playerId }: Withdraw): Promise<TournamentView> {
    const command = { type: 'Withdraw', playerId } as const;
    return this.runner.run(context, command, async (tournament) => {
      if (playerId !== context.caller.id) requireOrganiser(tournament, context.caller, 'withdraw another player');
      await this.players.get(playerId);
      return command;
    });
  }
}

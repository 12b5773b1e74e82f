import { Inject } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { FoldedStream } from '@outflank/event-store';
import { Catalogue, Refused, type Game } from '@outflank/rules';
import { IdleTime } from '../clocks/idle-time';
import { pluginsOf } from '../plugins/plugin-names';
import { GAME_SETTINGS, type GameSettings } from '../settings';
import type { CommandResult } from './command-result';
import { CommandRunner, type CommandContext } from './command-runner';

export class Claim extends Command<CommandResult> {
  constructor(readonly context: CommandContext) {
    super();
  }
}

@CommandHandler(Claim)
export class ClaimHandler implements ICommandHandler<Claim> {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly runner: CommandRunner,
    private readonly idleTime: IdleTime,
    @Inject(GAME_SETTINGS) private readonly settings: GameSettings,
  ) {}

  execute({ context }: Claim): Promise<CommandResult> {
    const check = (game: FoldedStream<Game>): Promise<Refused | null> => this.tooEarly(game);
    return this.runner.run(context, { type: 'Claim', actor: context.actor }, 'decide-again', { check });
  }

  private async tooEarly(game: FoldedStream<Game>): Promise<Refused | null> {
    const claimableAt = (
      await this.idleTime.waitEndsAt(game, this.settings.claimMs, pluginsOf(this.catalogue, game.state.setup))
    )?.toISOString();
    if (!claimableAt) return null;
    const detail = `The player on turn has until ${claimableAt} to move. You can claim the game after that.`;
    return new Refused({ code: 'claim-too-early', detail, fields: { claimableAt } });
  }
}

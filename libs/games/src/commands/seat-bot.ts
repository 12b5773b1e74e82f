import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { findBot } from '@outflank/bots';
import type { Refused } from '@outflank/rules';
import { BotGameLimit } from '../bots/bot-game-limit';
import { Games } from '../games';
import { RulesLoader } from '../rules-loader';
import { EngineGuard } from '../stakes/engine-guard';
import { ratedBotRefusal } from '../stakes/rated-seats';
import type { CommandResult } from './command-result';
import { CommandRunner, type CommandContext } from './command-runner';

export class SeatBot extends Command<CommandResult> {
  constructor(
    readonly context: CommandContext,
    readonly bot: string,
    readonly seat?: string,
  ) {
    super();
  }
}

@CommandHandler(SeatBot)
export class SeatBotHandler implements ICommandHandler<SeatBot> {
  constructor(
    private readonly limit: BotGameLimit,
    private readonly guard: EngineGuard,
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
    private readonly runner: CommandRunner,
  ) {}

  async execute({ context, bot, seat }: SeatBot): Promise<CommandResult> {
    const { gameId, actor } = context;
    const { setup } = (this.games.cached(gameId) ?? (await this.games.current(gameId))).state;
    const { id, version } = findBot((await this.rulesLoader.rulesOf(setup)).gameType, bot);
    const barred = ratedBotRefusal(setup) ?? (await this.guard.gameRefusal(gameId, setup));
    if (barred) throw barred;
    // A retry is the same request even after the bot has got a new version.
    const request = { type: 'SeatBot', actor, bot, seat } as const;
    const run = (refusal: Refused | null): Promise<CommandResult> =>
      this.runner.run(context, { ...request, bot: { id, version } }, 'decide-again', {
        request,
        check: () => Promise.resolve(refusal),
      });
    return actor !== null && actor === setup.creator
      ? this.limit.guard({ gameId, creator: actor, seat }, run)
      : run(null);
  }
}

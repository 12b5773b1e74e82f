import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { findBot } from '@outflank/bots';
import { EventStore } from '@outflank/event-store';
import { BotGameLimit } from '../bots/bot-game-limit';
import { Games } from '../games';
import { RulesLoader } from '../rules-loader';
import { idempotencyOf, type CommandResult } from './command-result';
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
    private readonly store: EventStore,
    private readonly limit: BotGameLimit,
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
    private readonly runner: CommandRunner,
  ) {}

  async execute({ context, bot, seat }: SeatBot): Promise<CommandResult> {
    const { gameId, actor, idempotencyKey } = context;
    const { setup } = (this.games.cached(gameId) ?? (await this.games.current(gameId))).state;
    const { id, version } = findBot(this.rulesLoader.gameTypeOf(setup), bot);
    // A retry is the same request even after the bot has got a new version.
    const request = { type: 'SeatBot', actor, bot, seat } as const;
    const run = (): Promise<CommandResult> =>
      this.runner.run(context, { ...request, bot: { id, version } }, 'decide-again', { request });
    if (actor === null || actor !== setup.creator) return run();

    return this.limit.guard({ gameId, creator: actor, seat }, async (refusal) => {
      // A retry of a request that was stored seats no further bot.
      const idempotency = idempotencyOf([actor, gameId], idempotencyKey, request);
      if (refusal && !(idempotency && (await this.store.findCommand(idempotency)))) throw refusal;
      return run();
    });
  }
}

import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { findBot } from '@outflank/bots';
import { Games } from '../games';
import { Rulebook } from '../rulebook';
import type { Answer } from './answers';
import { Referee, type Envelope } from './referee';

export class SeatBot extends Command<Answer> {
  constructor(
    readonly envelope: Envelope,
    readonly bot: string,
    readonly seat?: string,
  ) {
    super();
  }
}

@CommandHandler(SeatBot)
export class SeatBotHandler implements ICommandHandler<SeatBot> {
  constructor(
    private readonly games: Games,
    private readonly rulebook: Rulebook,
    private readonly referee: Referee,
  ) {}

  async execute({ envelope, bot, seat }: SeatBot): Promise<Answer> {
    const { gameId, actor } = envelope;
    const { setup } = (this.games.hint(gameId) ?? (await this.games.current(gameId))).state;
    const { id, version } = findBot(this.rulebook.gameTypeOf(setup), bot);
    // A retry is the same request even after the bot has got a new version.
    const request = { type: 'SeatBot', actor, bot, seat } as const;
    return this.referee.run(envelope, { ...request, bot: { id, version } }, 'decide-again', request);
  }
}

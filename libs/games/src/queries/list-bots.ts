import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { botsFor } from '@outflank/bots';
import { Catalogue, type Bot } from '@outflank/rules';
import { selectGameTypes } from '@outflank/variants';

export interface BotDescription extends Pick<Bot, 'id' | 'version' | 'summary'> {
  /** Every game type that it plays, even if the query named one. */
  readonly gameTypes: string[];
}

export interface BotList {
  readonly bots: BotDescription[];
}

export class ListBots extends Query<BotList> {
  constructor(readonly gameType?: string) {
    super();
  }
}

@QueryHandler(ListBots)
export class ListBotsHandler implements IQueryHandler<ListBots> {
  constructor(private readonly catalogue: Catalogue) {}

  execute({ gameType }: ListBots): Promise<BotList> {
    const { gameTypes } = this.catalogue;
    const asked = selectGameTypes(this.catalogue, gameType);
    const bots = [...new Set(asked.flatMap(botsFor))].map((bot) => ({
      id: bot.id,
      version: bot.version,
      summary: bot.summary,
      gameTypes: gameTypes.filter((each) => botsFor(each).includes(bot)).map(({ id }) => id),
    }));
    return Promise.resolve({ bots });
  }
}

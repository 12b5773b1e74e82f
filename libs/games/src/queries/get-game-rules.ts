import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { ResolvedRules, Setup } from '@outflank/rules';
import { Games } from '../games';
import { RulesLoader, setupIn } from '../rules-loader';

export type GameRules = ResolvedRules & Pick<Setup, 'variant' | 'overrides' | 'rulesHash'>;

export class GetGameRules extends Query<GameRules> {
  constructor(readonly gameId: string) {
    super();
  }
}

@QueryHandler(GetGameRules)
export class GetGameRulesHandler implements IQueryHandler<GetGameRules> {
  constructor(
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
  ) {}

  async execute({ gameId }: GetGameRules): Promise<GameRules> {
    const setup = setupIn(await this.games.history(gameId));
    const { variant, overrides, rulesHash } = setup;
    return { ...(await this.rulesLoader.resolvedOf(setup)), variant, overrides, rulesHash };
  }
}

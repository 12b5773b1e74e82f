import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Catalogue, describeModule, quote, Refused, suggest, type ModuleDescription } from '@outflank/rules';

export interface ModuleList {
  readonly modules: ModuleDescription[];
}

export class ListModules extends Query<ModuleList> {
  constructor(readonly gameType?: string) {
    super();
  }
}

@QueryHandler(ListModules)
export class ListModulesHandler implements IQueryHandler<ListModules> {
  constructor(private readonly catalogue: Catalogue) {}

  execute({ gameType }: ListModules): Promise<ModuleList> {
    const loaded = this.catalogue.gameTypes.map(({ id }) => id);
    if (gameType !== undefined && !loaded.includes(gameType)) {
      const detail = `There is no game type ${quote(gameType)}${suggest(gameType, loaded)}`;
      return Promise.reject(new Refused({ code: 'not-found', detail }));
    }
    const modules = (gameType === undefined ? loaded : [gameType]).flatMap((id) => this.catalogue.modules(id));
    return Promise.resolve({ modules: modules.map(describeModule) });
  }
}

import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Catalogue, describeModule, type ModuleDescription } from '@outflank/rules';
import { selectGameTypes } from '../select-game-types';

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
    const modules = selectGameTypes(this.catalogue, gameType).flatMap(({ id }) => this.catalogue.modules(id));
    return Promise.resolve({ modules: modules.map(describeModule) });
  }
}

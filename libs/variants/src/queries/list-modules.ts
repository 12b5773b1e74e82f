import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Catalogue, describeModule, withModuleChoices, type ModuleDescription } from '@outflank/rules';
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
    const described = modules.map((module) => {
      const description = describeModule(module);
      return { ...description, parameters: withModuleChoices({ ...description.parameters }, module, this.catalogue) };
    });
    return Promise.resolve({ modules: described });
  }
}

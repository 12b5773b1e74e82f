import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import {
  Catalogue,
  describeModule,
  withModuleChoices,
  withoutEditorKeywords,
  type ModuleDescription,
} from '@outflank/rules';
import { selectGameTypes } from '../select-game-types';

export interface ModuleList {
  readonly modules: ModuleDescription[];
}

export class ListModules extends Query<ModuleList> {
  constructor(
    readonly gameType?: string,
    readonly expressions = false,
  ) {
    super();
  }
}

@QueryHandler(ListModules)
export class ListModulesHandler implements IQueryHandler<ListModules> {
  constructor(private readonly catalogue: Catalogue) {}

  execute({ gameType, expressions }: ListModules): Promise<ModuleList> {
    const modules = selectGameTypes(this.catalogue, gameType).flatMap(({ id }) => this.catalogue.modules(id));
    const described = modules.map((module) => {
      const description = describeModule(module);
      const parameters = withModuleChoices({ ...description.parameters }, module, this.catalogue);
      return { ...description, parameters: expressions ? parameters : withoutEditorKeywords(parameters) };
    });
    return Promise.resolve({ modules: described });
  }
}

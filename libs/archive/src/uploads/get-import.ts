import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { quote, Refused } from '@outflank/rules';
import { Imports, type Import } from './imports';

export class GetImport extends Query<Import> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetImport)
export class GetImportHandler implements IQueryHandler<GetImport> {
  constructor(private readonly imports: Imports) {}

  async execute({ id }: GetImport): Promise<Import> {
    const found = await this.imports.find(id);
    if (found) return found;
    const detail = `There is no import ${quote(id)}. Check the id; one is cleared ${this.imports.keptDays} days after it ends.`;
    throw new Refused({ code: 'not-found', detail });
  }
}

import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Catalogue, composeRules, describeContracts, type OperationDescription } from '@outflank/rules';
import { revisionOf, Variants } from '../variants';

export interface ContractList {
  readonly operations: OperationDescription[];
}

export class GetContracts extends Query<ContractList> {
  constructor(
    readonly name: string,
    readonly revision?: number,
  ) {
    super();
  }
}

@QueryHandler(GetContracts)
export class GetContractsHandler implements IQueryHandler<GetContracts> {
  constructor(
    private readonly variants: Variants,
    private readonly catalogue: Catalogue,
  ) {}

  async execute({ name, revision }: GetContracts): Promise<ContractList> {
    const { resolved, hash } = revisionOf(await this.variants.get(name), revision);
    return { operations: describeContracts(composeRules(this.catalogue, resolved, hash)) };
  }
}

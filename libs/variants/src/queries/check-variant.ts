import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import {
  Catalogue,
  composeRules,
  describeContracts,
  type OperationDescription,
  type Problem,
  type Variant,
} from '@outflank/rules';
import type { BuiltOn } from '../parent-revisions';
import { VariantChecks, type WrittenDefinition } from '../variant-checks';

export interface CheckReport extends BuiltOn {
  readonly ok: boolean;
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
  /** How many random games were played to their end. */
  readonly games: number;
  /** What a revision published from it now would have. Null unless `ok`. */
  readonly hash: string | null;
  /** The contracts that its modules make together. Left out where the check did not get as far as play. */
  readonly operations?: OperationDescription[];
  /** What would be published. Left out with `operations`. */
  readonly variant?: Variant;
}

export class CheckVariant extends Query<CheckReport> {
  constructor(readonly definition: WrittenDefinition) {
    super();
  }
}

@QueryHandler(CheckVariant)
export class CheckVariantHandler implements IQueryHandler<CheckVariant> {
  constructor(
    private readonly checks: VariantChecks,
    private readonly catalogue: Catalogue,
  ) {}

  async execute({ definition }: CheckVariant): Promise<CheckReport> {
    const check = await this.checks.run(definition);
    const { ok, problems, warnings, games, variant, parentRevision, parentRevisions } = check;
    const rules = variant && composeRules(this.catalogue, variant.resolved, variant.hash);
    const hash = check.ok ? check.variant.hash : null;
    return {
      ok,
      problems,
      warnings,
      games,
      hash,
      parentRevision,
      parentRevisions,
      ...(rules && { operations: describeContracts(rules), variant }),
    };
  }
}

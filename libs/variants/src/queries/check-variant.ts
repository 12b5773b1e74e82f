import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Problem } from '@outflank/rules';
import { Checks, type WrittenDefinition } from '../checks';

export interface CheckReport {
  readonly ok: boolean;
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
  /** How many random games were played to their end. */
  readonly games: number;
  /** What a revision published from it now would have. Null unless `ok`. */
  readonly hash: string | null;
}

export class CheckVariant extends Query<CheckReport> {
  constructor(readonly definition: WrittenDefinition) {
    super();
  }
}

@QueryHandler(CheckVariant)
export class CheckVariantHandler implements IQueryHandler<CheckVariant> {
  constructor(private readonly checks: Checks) {}

  async execute({ definition }: CheckVariant): Promise<CheckReport> {
    const check = await this.checks.run(definition);
    const { ok, problems, warnings, games } = check;
    return { ok, problems, warnings, games, hash: check.ok ? check.variant.hash : null };
  }
}

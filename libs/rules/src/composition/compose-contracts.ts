import type { Clause, Contract } from '../contract';
import type { GameType } from '../game-type';
import { own } from '../json';
import type { Amendment, ModuleClause } from '../rule-module';
import { blaming, type Part } from './part';

export type Contracts = Readonly<Record<string, Contract<unknown, unknown>>>;
type AnyAmendment = Amendment<unknown, unknown, unknown>;

/** The game type's contracts with every module's clauses worked in. */
export function composeContracts(gameType: GameType, parts: readonly Part[]): Contracts {
  const amended = Object.entries(gameType.contracts).map(([name, contract]) => {
    const amendments = parts.map((part) => ({ part, amendment: own(part.module.contract, name) ?? {} }));
    const preconditions = amend(contract.preconditions, amendments, 'requires');
    const postconditions = amend(contract.postconditions, amendments, 'ensures');
    return [name, { ...contract, preconditions, postconditions }] as const;
  });
  return Object.fromEntries(amended);
}

function amend(
  clauses: readonly Clause<unknown>[],
  amendments: readonly { part: Part; amendment: AnyAmendment }[],
  side: 'requires' | 'ensures',
): Clause<unknown>[] {
  const kept = clauses.flatMap((clause) => {
    const replacements = amendments.flatMap(({ part, amendment }) => {
      const replacement = own(amendment[`${side}Instead`] ?? {}, clause.id);
      return replacement ? [bind(replacement, part)] : [];
    });
    const occasional = replacements.filter((replacement) => 'applies' in replacement);
    const waived = amendments.some(({ amendment }) => amendment.waives?.includes(clause.id));
    const usual = replacements.find((replacement) => !('applies' in replacement)) ?? (waived ? null : clause);
    return usual ? [...occasional, yielding(usual, occasional)] : occasional;
  });
  const added = amendments.flatMap(({ part, amendment }) => (amendment[side] ?? []).map((extra) => bind(extra, part)));
  return [...kept, ...added];
}

/** The usual clause stands only where no occasional replacement does. */
function yielding(usual: Clause<unknown>, occasional: readonly Clause<unknown>[]): Clause<unknown> {
  if (occasional.length === 0) return usual;
  const applies = (context: unknown): boolean =>
    (usual.applies?.(context) ?? true) && !occasional.some((clause) => clause.applies?.(context));
  return { ...usual, applies };
}

function bind(clause: ModuleClause<unknown, unknown>, { key, parameters, self }: Part): Clause<unknown> {
  const { id, description } = clause;
  const holds = blaming(key, (context) => clause.holds(context, parameters, self));
  const explain = blaming(key, (context) => clause.explain?.(context, parameters, self) ?? description);
  const bound = { id, description, module: key, holds, explain };
  if (!clause.applies) return bound;
  return { ...bound, applies: blaming(key, (context) => clause.applies?.(context, parameters, self) ?? true) };
}

/** The ids of the clauses that a module takes away for good. Two modules cannot both put their own in that place. */
export function displacedBy(amendment: AnyAmendment): string[] {
  return Object.entries({ ...amendment.requiresInstead, ...amendment.ensuresInstead })
    .filter(([, clause]) => !('applies' in clause))
    .map(([id]) => id);
}

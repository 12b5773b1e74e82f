import type { Clause, Contract } from '../contract';
import type { GameType } from '../game-type';
import { getOwn } from '../json';
import type { Amendment, ModuleClause } from '../rule-module';
import { instancesFilling } from './compose-slots';
import { attributeErrors, type ModuleInstance } from './module-instance';

export type Contracts = Readonly<Record<string, Contract<unknown, unknown>>>;
type AnyAmendment = Amendment<unknown, unknown, unknown>;

/** The game type's contracts with every module's clauses worked in. */
export function composeContracts(gameType: GameType, instances: readonly ModuleInstance[]): Contracts {
  const isInForce = ({ onlyWith }: Pick<Clause<unknown>, 'onlyWith'>): boolean =>
    onlyWith?.some((slot) => instancesFilling(instances, slot).length > 0) ?? true;
  const offered = Object.entries(gameType.contracts).filter(([, contract]) => isInForce(contract));
  const amended = offered.map(([name, contract]) => {
    const amendments = instances.map((instance) => ({
      instance,
      amendment: getOwn(instance.contract, name) ?? {},
    }));
    const preconditions = amend(contract.preconditions.filter(isInForce), amendments, 'requires');
    const postconditions = amend(contract.postconditions.filter(isInForce), amendments, 'ensures');
    return [name, { ...contract, preconditions, postconditions }] as const;
  });
  return Object.fromEntries(amended);
}

function amend(
  clauses: readonly Clause<unknown>[],
  amendments: readonly { instance: ModuleInstance; amendment: AnyAmendment }[],
  side: 'requires' | 'ensures',
): Clause<unknown>[] {
  const kept = clauses.flatMap((clause) => {
    const replacements = amendments.flatMap(({ instance, amendment }) => {
      const replacement = getOwn(amendment[`${side}Instead`] ?? {}, clause.id);
      return replacement ? [bind(replacement, instance)] : [];
    });
    const conditional = replacements.filter((replacement) => 'applies' in replacement);
    const waived = amendments.some(({ amendment }) => amendment.waives?.includes(clause.id));
    const usual = replacements.find((replacement) => !('applies' in replacement)) ?? (waived ? null : clause);
    return usual ? [...conditional, unlessReplaced(usual, conditional)] : conditional;
  });
  const added = amendments.flatMap(({ instance, amendment }) =>
    (amendment[side] ?? []).map((extra) => bind(extra, instance)),
  );
  return [...kept, ...added];
}

/** Makes the usual clause apply only where no conditional replacement does. */
function unlessReplaced(usual: Clause<unknown>, conditional: readonly Clause<unknown>[]): Clause<unknown> {
  if (conditional.length === 0) return usual;
  const applies = (context: unknown): boolean =>
    (usual.applies?.(context) ?? true) && !conditional.some((clause) => clause.applies?.(context));
  return { ...usual, applies };
}

function bind(clause: ModuleClause<unknown, unknown>, { key, parameters, self }: ModuleInstance): Clause<unknown> {
  const { id, description } = clause;
  const holds = attributeErrors(key, (context) => clause.holds(context, parameters, self));
  const explain = attributeErrors(key, (context) => clause.explain?.(context, parameters, self) ?? description);
  const bound = { id, description, module: key, holds, explain };
  if (!clause.applies) return bound;
  return { ...bound, applies: attributeErrors(key, (context) => clause.applies?.(context, parameters, self) ?? true) };
}

/** The ids of the clauses that a module replaces unconditionally. Two modules cannot both do that to one clause. */
export function alwaysReplacedBy(amendment: AnyAmendment): string[] {
  return Object.entries({ ...amendment.requiresInstead, ...amendment.ensuresInstead })
    .filter(([, clause]) => !('applies' in clause))
    .map(([id]) => id);
}

import { messageOf } from '../contract';
import type { GameType } from '../game-type';
import { getOwn } from '../json';
import { pathOf, quote, type Problem } from '../problem';
import type { Objection } from '../rule-module';
import { checkTeams } from './check-teams';
import { alwaysReplacedBy } from './compose-contracts';
import { composeSlots, instancesFilling } from './compose-slots';
import type { ModuleInstance } from './module-instance';

/** The variant from which each inherited key came. */
export type Origins = Readonly<Record<string, string>>;

/** Every reason why these modules cannot be combined. */
export function conflictsAmong(gameType: GameType, instances: readonly ModuleInstance[], origins: Origins): Problem[] {
  const conflicts = instances.flatMap((a, index) =>
    instances.slice(index + 1).flatMap((b) => {
      const reason =
        slotConflict(gameType, a, b) ?? declaredConflict(a, b) ?? declaredConflict(b, a) ?? clauseConflict(a, b);
      return reason === undefined ? [] : [conflictProblem([a, b], reason, origins)];
    }),
  );
  // The modules' own checks read the slots, which mean nothing while two modules contend for one.
  return conflicts.length > 0 ? conflicts : objections(gameType, instances, origins);
}

function slotConflict(gameType: GameType, a: ModuleInstance, b: ModuleInstance): string | undefined {
  const name = Object.keys(a.strategy).find((slot) => slot in b.strategy && gameType.slots[slot]?.takes === 'one');
  return name && `Both fill the slot ${quote(name)}, which takes one module.`;
}

function declaredConflict({ module }: ModuleInstance, other: ModuleInstance): string | undefined {
  const traits = [...Object.keys(other.strategy), ...(other.module.tags ?? [])];
  return Object.entries(module.conflicts ?? {}).find(([trait]) => traits.includes(trait))?.[1];
}

function clauseConflict(a: ModuleInstance, b: ModuleInstance): string | undefined {
  const [id] = Object.entries(a.contract).flatMap(([operation, amendment]) => {
    const theirs = alwaysReplacedBy(getOwn(b.contract, operation) ?? {});
    return alwaysReplacedBy(amendment).filter((clause) => theirs.includes(clause));
  });
  return id && `Both replace the clause ${quote(id)}.`;
}

function objections(gameType: GameType, instances: readonly ModuleInstance[], origins: Origins): Problem[] {
  const slots = composeSlots(gameType, instances);
  const seats = gameType.seats(slots);
  const report = (objector: ModuleInstance | null, objection: Objection): Problem => {
    const { code = 'invalid-parameters', message, path = [], against = [], modules = [] } = objection;
    const involved = [
      ...new Set([
        ...(objector ? [objector] : []),
        ...against.flatMap((slot) => instancesFilling(instances, slot)),
        ...instances.filter(({ key }) => modules.includes(key)),
      ]),
    ];
    const [only] = involved;
    if (!only) return { code, path: 'rules', message };
    const at = pathOf('rules', only.key, ...path);
    if (involved.length === 1) return { code, path: at, message: `${nameOf(only, origins)}: ${message}` };
    const problem = conflictProblem(involved, message, origins);
    return path.length > 0 && !getOwn(origins, only.key) ? { ...problem, path: at } : problem;
  };
  const fromGameType = [...checkTeams(slots.teams, seats), ...(gameType.check?.(slots) ?? [])].map((objection) =>
    report(null, objection),
  );
  const fromModules = instances.flatMap((instance) => {
    try {
      const { module, parameters, self } = instance;
      const repeats = instances.filter((other) => other.module === module);
      return (module.check?.(parameters, { slots, seats, self, repeats }) ?? []).map((objection) =>
        report(instance, objection),
      );
    } catch (error) {
      return [report(instance, { message: `Its check threw: ${messageOf(error)}` })];
    }
  });
  return [...fromGameType, ...fromModules];
}

function nameOf({ key }: ModuleInstance, origins: Origins): string {
  const origin = getOwn(origins, key);
  return origin === undefined ? quote(key) : `${quote(key)} (from the variant ${quote(origin)})`;
}

function conflictProblem(involved: readonly ModuleInstance[], reason: string, origins: Origins): Problem {
  const inherited = involved.find(({ key }) => getOwn(origins, key));
  const written = involved.findLast(({ key }) => !getOwn(origins, key)) ?? inherited;
  const which = written === inherited ? 'that one' : 'the inherited one';
  const fix = inherited ? `Change or remove one; \`${inherited.key}: null\` drops ${which}.` : 'Change or remove one.';
  return {
    code: 'module-conflict',
    path: pathOf('rules', written?.key ?? ''),
    message: `${involved.map((instance) => nameOf(instance, origins)).join(' and ')} do not go together. ${reason} ${fix}`,
  };
}

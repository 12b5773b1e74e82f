import type { Catalogue } from '../catalogue';
import type { GameType } from '../game-type';
import { getOwn } from '../json';
import { quote, suggest, type Problem } from '../problem';
import type { RuleModule } from '../rule-module';
import { activateAll, type Source } from './activate-all';
import type { ModuleInstance } from './module-instance';
import { RulesUnavailable } from './rules';

/** A module's conflicts do not bind those that it brings into play itself. */
function conflictsWith(module: RuleModule, instances: readonly ModuleInstance[], from: Source): Problem[] {
  return instances.flatMap(({ key, module: { conflicts = {} } }) => {
    const reason = Object.entries(conflicts).find(([tag]) => module.tags?.includes(tag))?.[1];
    if (key === from.key || reason === undefined) return [];
    const message = `${quote(module.id)}, which ${quote(from.key)} brings into play, and ${quote(key)} do not go together. ${reason} Remove one.`;
    return [{ code: 'module-conflict', path: from.path, message }];
  });
}

/** The modules that these instances may bring into play, each at its pinned version or else its latest. */
export function activatedBy(
  catalogue: Catalogue,
  gameType: GameType,
  instances: readonly ModuleInstance[],
  versions: Readonly<Record<string, number>>,
): { modules: RuleModule[]; problems: Problem[] } {
  const problems: Problem[] = [];
  const found = activateAll(instances, (id, { tag, parameters }, from) => {
    const pinned = id === gameType.id ? undefined : getOwn(versions, id);
    const module = catalogue.module(gameType, id, pinned);
    if (!module && pinned !== undefined) throw new RulesUnavailable(id, pinned);
    if (module?.tags?.includes(tag)) {
      problems.push(...conflictsWith(module, instances, from));
      return { key: id, module, activation: module.activates?.(parameters) };
    }
    const known = catalogue.modules(gameType).flatMap((each) => (each.tags?.includes(tag) ? [each.id] : []));
    const message = `There is no ${tag} ${quote(id)}${suggest(id, known)}`;
    problems.push({ code: 'unknown-module', path: from.path, message });
    return null;
  });
  return { modules: found.map(({ module }) => module), problems };
}

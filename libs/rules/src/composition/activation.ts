import type { Catalogue } from '../catalogue';
import type { GameType } from '../game-type';
import { getOwn } from '../json';
import { pathOf, quote, suggest, type Checked } from '../problem';
import type { RuleModule } from '../rule-module';
import { hasLabel, type ModuleInstance } from './module-instance';
import { RulesUnavailable } from './rules';

/** The modules that a module instance may bring into play, each at its pinned version or else its latest. */
export function activatedBy(
  catalogue: Catalogue,
  gameType: GameType,
  { key, activation }: ModuleInstance,
  versions: Readonly<Record<string, number>>,
): Checked<RuleModule>[] {
  if (!activation) return [];
  const { ids, tag, listedIn } = activation;
  return ids.flatMap((id, index): Checked<RuleModule> | [] => {
    if (hasLabel(id)) return [];
    const pinned = id === gameType.id ? undefined : getOwn(versions, id);
    const module = catalogue.module(gameType, id, pinned);
    if (module?.tags?.includes(tag)) return { ok: true, value: module };
    if (!module && pinned !== undefined) throw new RulesUnavailable(id, pinned);
    const known = catalogue.modules(gameType).flatMap((each) => (each.tags?.includes(tag) ? [each.id] : []));
    const message = `There is no ${tag} ${quote(id)}${suggest(id, known)}`;
    return { ok: false, problems: [{ code: 'unknown-module', path: pathOf('rules', key, listedIn, index), message }] };
  });
}

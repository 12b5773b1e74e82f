import type { Catalogue } from '../catalogue';
import { composeRules } from '../composition/rules';
import { conform } from '../conformance/conform';
import { getOwn } from '../json';
import { quote, type Problem } from '../problem';
import { overrideRules } from './game-rules';
import { slotFindings } from './module-findings';
import type { Variant } from './resolve-variant';

/** Tries a variant's plugins under the example of each of its options, since one may assume the usual board. */
export function optionWarnings(catalogue: Catalogue, variant: Variant, shouldStop: () => boolean): Problem[] {
  const { gameType, instances } = composeRules(catalogue, variant.resolved, variant.hash);
  if (!instances.some(({ module }) => catalogue.plugins.includes(module))) return [];
  return variant.options.flatMap((id) => {
    const example = catalogue.module(gameType.id, id, getOwn(variant.optionVersions, id))?.example ?? {};
    const rules = overrideRules(catalogue, variant, { [id]: example });
    // Rules that do not fit together are refused when the game is created.
    if (!rules.ok) return [];
    const chosen = { ...variant, resolved: rules.value.resolved, hash: rules.value.hash };
    const fault =
      slotFindings(catalogue, chosen).problems[0] ??
      conform(catalogue, chosen, { games: 2, plies: 50, shouldStop }).failure;
    if (!fault) return [];
    const message =
      `The rules fail if a player sets ${quote(id)} to ${quote(example)}. ${fault.message} ` +
      'Mend the plugin, or leave that out of `options`.';
    return [{ code: 'option-fails', path: 'options', message }];
  });
}

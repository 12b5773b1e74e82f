import type { Catalogue } from '../catalogue';
import { instancesFilling } from '../composition/compose-slots';
import { moduleIdOf } from '../composition/module-instance';
import { composeRules, type Rules } from '../composition/rules';
import { findAsymmetry, type Asymmetry } from '../conformance/asymmetry';
import { conform } from '../conformance/conform';
import { orViolation } from '../conformance/replay';
import { RULE_CHECKS } from '../conformance/rule-checks';
import { uncheckedParts } from '../conformance/unchecked-parts';
import { ContractViolation } from '../contract';
import { hashOf } from '../json';
import type { Match } from '../match';
import { pathOf, quote, quoteAll, type Problem } from '../problem';
import type { Variant } from './resolve-variant';

const rulesOf = (catalogue: Catalogue, { resolved, hash }: Variant): Rules => composeRules(catalogue, resolved, hash);

/** What the game type finds wrong with the slots, without playing. */
export function slotFindings(catalogue: Catalogue, variant: Variant): { problems: Problem[]; warnings: Problem[] } {
  const { gameType, slots, instances } = rulesOf(catalogue, variant);
  const found = orViolation(() => RULE_CHECKS.of(gameType)?.slotFaults?.(slots) ?? []);
  // A module that throws does so in play too, where the moves that show it are found.
  const faults = found instanceof ContractViolation ? [] : found;
  const findings = (wanted: boolean): Problem[] =>
    faults
      .filter(({ doubtful = false }) => doubtful === wanted)
      .map(({ slot, code, message }) => ({
        code,
        path: pathOf('rules', ...instancesFilling(instances, slot).map(({ key }) => key)),
        message,
      }));
  return { problems: findings(false), warnings: findings(true) };
}

/** Tests the modules' claim to keep the board's symmetry. It matters only where all of them make it. */
export function symmetryProblems(
  catalogue: Catalogue,
  variant: Variant,
  matches: readonly Match[],
  shouldStop = () => false,
): Problem[] {
  const found = rulesOf(catalogue, variant).keepsSymmetry ? findAsymmetry(matches, shouldStop) : null;
  if (!found) return [];
  const keys = Object.keys(variant.resolved.rules);
  const key = keys.length === 1 ? keys[0] : keys.find((each) => asymmetryAlone(catalogue, variant, each, shouldStop));
  const claim =
    keys.length === 0
      ? `The game ${quote(variant.resolved.gameType)} declares \`symmetries\`, but does not keep them`
      : key === undefined
        ? `${quoteAll(keys)} all declare \`keepsSymmetry\`, but together they do not keep it`
        : `${quote(key)} declares \`keepsSymmetry\`, but does not keep it`;
  const message = `${claim}, so the explorer would merge positions that differ. ${found.message} Mend the rule, or drop the claim.`;
  return [{ ...found, code: 'not-symmetric', path: key === undefined ? 'rules' : pathOf('rules', key), message }];
}

function asymmetryAlone(
  catalogue: Catalogue,
  variant: Variant,
  key: string,
  shouldStop: () => boolean,
): Asymmetry | null {
  const resolved = { ...variant.resolved, rules: { [key]: variant.resolved.rules[key] } };
  const alone = { ...variant, resolved, hash: hashOf(resolved) };
  const { matches, failure } = conform(catalogue, alone, { games: 20, tries: { legal: 0, illegal: 0 }, shouldStop });
  return !failure && rulesOf(catalogue, alone).keepsSymmetry ? findAsymmetry(matches, shouldStop) : null;
}

/** Warns of each plugin, inherited and drafted ones included, that does something which no clause is about. */
export function noClauseWarnings(
  catalogue: Catalogue,
  variant: Variant,
  matches: readonly Match[],
  shouldStop: () => boolean,
): Problem[] {
  const rules = rulesOf(catalogue, variant);
  const plugins = rules.instances.filter(({ module }) => catalogue.plugins.includes(module));
  return plugins.flatMap((instance) => {
    const parts = uncheckedParts(rules, instance, matches, shouldStop);
    if (parts.length === 0) return [];
    const { key } = instance;
    const drafter = rules.instances.find(({ activation }) => activation?.ids.includes(moduleIdOf(key)));
    const message =
      `${quote(key)} has no clause that notices when ${parts.join(' or ')} is left empty, ` +
      'so a mistake there would go unseen. Add a clause that says what it does.';
    return [{ code: 'no-clause', path: pathOf('rules', drafter?.key ?? key), message }];
  });
}

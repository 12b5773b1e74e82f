import { capitalised, playExamples, resolveVariant } from '@outflank/rules';
import type { Catalogue, Variant, WrittenRules } from '@outflank/rules';
import { isDataRule, kindsOf, type Entry, type WrittenRule } from './entry';
import { mixingOf } from './mixing';
import { pictureOf } from './picture';
import { makeRuleText, ruleTextIn } from './rule-text';

export interface Origin {
  /** A file's path in `examples`, or `variants/NAME`. */
  readonly path: string;
  readonly published: string | null;
  readonly variant: Variant;
  readonly source: string | undefined;
}

const without = (rules: WrittenRules, key: string): WrittenRules =>
  Object.fromEntries(Object.entries(rules).filter(([each]) => each !== key));

/**
 * The modules that go with a rule: those without which it or one of its examples would fail, and those that were
 * written beside it, if it is its variant's only one.
 */
function needsOf(catalogue: Catalogue, { definition, resolved }: Variant, key: string, isOnly: boolean): WrittenRules {
  const holdsWith = (others: WrittenRules): boolean => {
    const rules = { ...others, [key]: resolved.rules[key] };
    const variant = resolveVariant(catalogue, { gameType: resolved.gameType, rules }, new Map());
    return variant.ok && [...playExamples(catalogue, variant.value)].every(({ mismatches }) => mismatches.length === 0);
  };
  const { cards } = mixingOf(catalogue, resolved.gameType);
  const others = Object.entries(resolved.rules).filter(
    ([each]) => !isDataRule(each) && each !== 'clock' && !cards?.isDealing(catalogue, each),
  );
  const all: WrittenRules = Object.fromEntries(others);
  const spare = Object.keys(all).filter((each) => !(isOnly && definition.rules?.[each]));
  // If it fails even with all of them, the cause is elsewhere, such as in another rule.
  const isTelling = spare.length > 0 && holdsWith(all);
  return spare.reduce((kept, each) => (!isTelling || holdsWith(without(kept, each)) ? without(kept, each) : kept), all);
}

/** The keys in the order of the module's schema, which a stored definition does not keep. */
function inOrder(written: unknown, resolved: unknown): unknown {
  if (typeof written !== 'object' || written === null) return written;
  const model = (resolved ?? {}) as Record<string, unknown>;
  if (Array.isArray(written)) return written.map((item, index) => inOrder(item, model[index]));
  const keys = Object.keys(model);
  const fields = Object.entries(written).sort(([a], [b]) => keys.indexOf(a) - keys.indexOf(b));
  return Object.fromEntries(fields.map(([name, value]) => [name, inOrder(value, model[name])]));
}

/** An entry for each rule as data that the variant itself gives. */
export function entriesOf(catalogue: Catalogue, { path, published, variant, source }: Origin): Entry[] {
  const { definition, resolved } = variant;
  const { gameType } = resolved;
  const own = Object.entries(definition.rules ?? {}).filter(([key, rule]) => isDataRule(key) && rule !== null);
  const isOnly = own.length === 1;
  return own.map(([key, written]) => {
    const rule = inOrder(written, catalogue.module(gameType, 'rule')?.parameters.parse(written)) as WrittenRule;
    const label = key.split(':')[1] ?? published ?? key;
    const isNamesake = isOnly && (label === (published ?? definition.name) || !key.includes(':'));
    return {
      id: `${path}/${key}`,
      gameType,
      variant: published,
      key: key.includes(':') ? key : `rule:${label.slice(0, 40)}`,
      title: rule.title ?? ((isNamesake && definition.title) || capitalised(label.replaceAll('-', ' '))),
      summary: rule.summary,
      kinds: kindsOf(rule),
      rule,
      yaml: source === undefined ? makeRuleText(rule) : ruleTextIn(source, key, rule),
      needs: needsOf(catalogue, variant, key, isOnly),
      picture: pictureOf(catalogue, variant, key),
    };
  });
}

// A rule's YAML is cut by lines, since writing out a parsed document would change its layout.
import { sameJson } from '@outflank/rules';
import { isMap, isNode, isScalar, parseDocument, stringify, type Pair } from 'yaml';
import type { WrittenRule } from './entry';

const LAYOUT = { lineWidth: 0, singleQuote: true, aliasDuplicateObjects: false };

export const makeRuleText = (rule: unknown): string => stringify(rule, LAYOUT);

/** Cutting can go wrong in YAML with aliases, or between braces. The rule is then written afresh. */
function checked(text: string, rule: unknown): string {
  const document = parseDocument(text, { merge: true, logLevel: 'silent' });
  try {
    if (document.errors.length === 0 && isMap(document.contents) && !document.contents.flow)
      if (sameJson(document.toJS(), rule)) return text;
  } catch {
    // An alias whose anchor is in another rule.
  }
  return makeRuleText(rule);
}

const pairIn = (map: unknown, key: string): Pair | undefined =>
  isMap(map) ? map.items.find((pair) => isScalar(pair.key) && pair.key.value === key) : undefined;

/** The whole lines from the first node to the last. */
function linesOf(text: string, first: unknown, last: unknown = first): [from: number, to: number] {
  const [from, to] = [(isNode(first) && first.range?.[0]) || 0, (isNode(last) && last.range?.[1]) || 0];
  return [text.slice(0, from).lastIndexOf('\n') + 1, `${text}\n`.indexOf('\n', to - 1) + 1];
}

/** One rule of a definition's text, with its comments. */
export function ruleTextIn(written: string, key: string, rule: unknown): string {
  const source = written.replaceAll('\r\n', '\n');
  const rules = parseDocument(source).get('rules');
  const pair = pairIn(rules, key);
  if (!pair || !isScalar(pair.key) || !isMap(pair.value)) return makeRuleText(rule);
  const [start, from] = linesOf(source, pair.key);
  const [first, to] = linesOf(source, pair.value);
  const indent = new RegExp(`^ {0,${source.slice(first).search(/\S/)}}`, 'gm');
  // The parser hands the comment above the first key to the whole map.
  const before = pair.key.commentBefore ?? (isMap(rules) && rules.items[0] === pair ? rules.commentBefore : null);
  const comments = [before?.replace(/^/gm, '#'), /#.*/.exec(source.slice(start, from))?.[0]];
  const above = comments.map((comment) => (comment ? `${comment}\n` : '')).join('');
  return checked(`${above}${source.slice(from, to).replace(indent, '').trimEnd()}\n`, rule);
}

export interface RuleText {
  readonly rule: WrittenRule;
  readonly yaml: string;
}

/** The card with another `seat`, or with none. */
export function withSeat({ rule, yaml }: RuleText, seat: string | undefined): RuleText {
  if (rule.seat === seat) return { rule, yaml };
  const { contents } = parseDocument(yaml);
  const [held, summary] = [pairIn(contents, 'seat'), pairIn(contents, 'summary')];
  const [, afterSummary] = linesOf(yaml, summary?.value);
  const [from, to] = held ? linesOf(yaml, held.key, held.value) : [afterSummary, afterSummary];
  const seated = withValue(rule, 'seat', seat);
  const line = seat === undefined ? '' : `seat: ${seat}\n`;
  return { rule: seated, yaml: checked(yaml.slice(0, from) + line + yaml.slice(to), seated) };
}

/** The rule with a comment in the place of each of these examples. */
export function withoutExamples({ rule, yaml }: RuleText, indexes: readonly number[]): RuleText {
  const { examples = [] } = rule;
  if (indexes.length === 0) return { rule, yaml };
  const kept = examples.filter((_, index) => !indexes.includes(index));
  const document = parseDocument(yaml);
  const note = (index: number): string =>
    `# An example was left out, since it does not hold in this mix: ${examples[index]?.name?.replace(/\s+/g, ' ') ?? `example ${index + 1}`}\n`;
  const replace = (text: string, [from, to]: [number, number], lines: string): string =>
    text.slice(0, from) + lines + text.slice(to);
  const all = pairIn(document.contents, 'examples');
  const text =
    kept.length === 0
      ? replace(yaml, linesOf(yaml, all?.key, all?.value), indexes.map(note).join(''))
      : indexes.reduceRight(
          (rest, index) => replace(rest, linesOf(yaml, document.getIn(['examples', index])), `  ${note(index)}`),
          yaml,
        );
  const trimmed = withValue(rule, 'examples', kept.length > 0 ? kept : undefined);
  return { rule: trimmed, yaml: checked(text, trimmed) };
}

function withValue(rule: WrittenRule, key: string, value: unknown): WrittenRule {
  const fields = Object.entries({ ...rule, [key]: value });
  return Object.fromEntries(fields.filter(([, each]) => each !== undefined)) as WrittenRule;
}

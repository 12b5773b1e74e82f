import { z } from 'zod';
import { moduleIdOf } from '../composition/module-instance';
import { enclosingParts } from '../data-rules/language/enclosing';
import { partsWithin } from '../data-rules/language/tree';
import type { Path } from '../data-rules/parts';
import { beginReading } from '../data-rules/read-rule';
import { RULE_LANGUAGE } from '../data-rules/rule-language';
import { commonRuleFields, MAX_EXPRESSION_LENGTH } from '../data-rules/schemas';
import type { Span } from '../expressions/cel';
import { withBrackets } from '../expressions/explain';
import { parseInput } from '../parse-input';
import { quote } from '../problem';
import { selfOf } from '../rule-module';
import { evaluableOf, isTooCostly, valuesOf, type PartValue, type Showing } from './part-value';
import { playTrial, requireTime, type TrialGame, type TrialSetting } from './play-trial';

/** An expression as it is being written. Its rule need not be among those of the trial, nor free of faults. */
export interface WrittenExpression {
  /** The key of its rule or module. */
  readonly rule: string;
  /** That rule as it is now written, for the names in its `state` and `let` and for what the part applies to. */
  readonly written: Readonly<Record<string, unknown>>;
  /** Within the rule. */
  readonly path: Path;
  readonly source: string;
  /** The cursor or the selection. */
  readonly span: Span;
  readonly move?: string | undefined;
}

export interface ExpressionValues {
  /** Why it has no value. */
  readonly fault: string | null;
  /** The whole expression, and then each smaller part that holds the span and has a value of its own. */
  readonly parts: readonly PartValue[];
}

const noValue = (fault: string): ExpressionValues => ({ fault, parts: [] });

function ofModule(showing: Showing): ExpressionValues {
  const { support, site, source } = showing;
  const expression = support.moduleExpression?.(moduleIdOf(site.key), source);
  if (expression === undefined) return noValue(`The values of ${quote(site.key)} cannot be shown.`);
  if (typeof expression === 'string') return noValue(expression);
  const evaluable = { ...expression, span: { start: 0, end: source.length }, needs: new Set(expression.needs) };
  return { fault: null, parts: [valuesOf(evaluable, showing)] };
}

function ofRule(showing: Showing, span: Span, setting: TrialSetting): ExpressionValues {
  const { support, site, source, match } = showing;
  // The needs only go into the fields' descriptions.
  const { state, let: lets } = commonRuleFields(support.vocabulary, { promise: [], all: [] });
  const names = parseInput(z.object({ state, let: lets }), site.written, 'invalid-trial', []);
  if (!names.ok) return noValue(names.problems.map(({ message }) => message).join(' '));
  const { reader } = beginReading(support.vocabulary, names.value, selfOf(site.key));
  const tree = reader.check(source, site.path);
  // Its own fault is the last. With none of its own, it uses a name that has one.
  if (!tree) return noValue(reader.faults.at(-1)?.message ?? '');
  const [unavailable] = [...partsWithin(tree).keys()].flatMap(
    (part) => (part.op === 'variable' ? support.unavailable?.(part.word.name, match.rules.slots) : undefined) ?? [],
  );
  if (unavailable !== undefined) return noValue(unavailable);

  const parts = enclosingParts(tree, span);
  if (parts.some((part) => isTooCostly(part, showing)))
    return noValue('It could take more steps than a move may. Loop over shorter lists.');
  const values = parts.flatMap((part) => {
    requireTime(setting);
    const evaluable = evaluableOf(part, showing);
    return evaluable ? valuesOf({ ...evaluable, span: withBrackets(evaluable.span, source) }, showing) : [];
  });
  const isRepeat = ({ span: { start, end } }: PartValue, index: number): boolean =>
    values[index - 1]?.span.start === start && values[index - 1]?.span.end === end;
  return { fault: null, parts: values.filter((part, index) => !isRepeat(part, index)) };
}

/** What an expression comes to in the last position of a trial. */
export function showExpression(
  setting: TrialSetting,
  game: TrialGame,
  expression: WrittenExpression,
): ExpressionValues {
  const { rule: key, written, path, source, span, move } = expression;
  if (source.length > MAX_EXPRESSION_LENGTH)
    return noValue(`An expression has at most ${MAX_EXPRESSION_LENGTH.toLocaleString('en')} characters.`);
  const { support, last: match } = playTrial(setting, game);
  const vocabulary = support.vocabularyUnder?.(match.rules.slots) ?? support.vocabulary;
  const showing = { support: { ...support, vocabulary }, match, site: { key, written, path }, source, move };
  const isRule = moduleIdOf(key) === RULE_LANGUAGE.of(match.rules.gameType)?.module;
  return isRule ? ofRule(showing, span, setting) : ofModule(showing);
}

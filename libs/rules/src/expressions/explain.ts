import { getOwn } from '../json';
import { quote, suggest } from '../problem';
import { MAX_DEPTH, type ExpressionFault, type Span } from './cel';

const OPERATORS: Readonly<Record<string, string>> = { and: '&&', or: '||', not: '!', '=': '==', '&': '&&', '|': '||' };

/** Other languages' syntax, by the text from the fault on. */
const FOREIGN_SYNTAX: readonly (readonly [RegExp, string])[] = [
  [/^not\s+in\b/i, 'Write `!(item in list)`'],
  [/^=>/, 'Write a comma for `=>`, as in `list.exists(x, test)`'],
  [/^if\b/, 'Write `test ? a : b` for `if`'],
];

/** The faults that a conversion mends: an int and a double as operands, branches, elements or the two of `min` or `max`. */
const MIXED_NUMBERS = [
  /^no such overload: (list<)?(int|double)>? \S+ (list<)?(?!\2)(int|double)>?$/,
  /'(int|double)' (and|but found) '(?!\1)(int|double)'$/,
  /(?<!\.)\b(min|max)\((int, double|double, int)\)/,
];

/** Describes a fault in one line, with its position and, for common mistakes, the fix. */
export function explain(fault: ExpressionFault, source: string, variables: readonly string[]): string {
  const { start, end } = withBrackets(fault.range, source);
  const piece = source.slice(start, end);
  const place = start >= source.length ? 'At the end' : `At character ${start + 1}${piece && ` (${quote(piece)})`}`;
  const sentence = `${place} of the expression: ${describeFault(fault, source, piece, variables)}`;
  return /[.?]$/.test(sentence) ? sentence : `${sentence}.`;
}

/** The library's spans run from the first operand to the last, without the brackets around either. */
export function withBrackets({ start, end }: Span, source: string): Span {
  let [open, unopened] = [0, 0];
  for (const character of source.slice(start, end)) {
    if (character === '(') open++;
    else if (character === ')' && open > 0) open--;
    else if (character === ')') unopened++;
  }
  const [before = ''] = new RegExp(`(\\(\\s*){0,${unopened}}$`).exec(source.slice(0, start)) ?? [];
  const [after = ''] = new RegExp(`^(\\s*\\)){0,${open}}`).exec(source.slice(end)) ?? [];
  return { start: start - before.length, end: end + after.length };
}

function describeFault(
  { code, summary, range }: ExpressionFault,
  source: string,
  piece: string,
  variables: readonly string[],
): string {
  const foreign = FOREIGN_SYNTAX.find(([pattern]) => pattern.test(source.slice(range.start)));
  if (foreign) return foreign[1];
  // `not x` reads as a variable, so the fault is found one word late.
  const [, word = ''] =
    /\b(not)\s+$/i.exec(source.slice(0, range.start)) ?? /^([a-z]+|[=&|])/i.exec(source.slice(range.start)) ?? [];
  const operator = getOwn(OPERATORS, word.toLowerCase());
  if (operator) return `Write ${quote(operator)} for ${quote(word)}`;
  if (code === 'unknown_variable') return `There is no variable ${quote(piece)}${suggest(piece, variables)}`;
  if (code === 'limit_exceeded') return `It nests more than ${MAX_DEPTH} deep`;
  if (range.start >= source.length) return 'It stops before it is complete';
  if (code === 'unexpected_character') return 'This cannot stand here. An operator or a bracket may be missing';
  const plain = summary
    .replace(/^no such overload: (.*)/, 'The types do not fit: $1')
    .replace(/^found no matching overload for '(.*)'/, 'The arguments do not fit: $1')
    .replace(/^(\w+)\(.*\) invalid predicate iteration variable/, '`$1` takes a name first, such as `n`')
    .replace(/^(\w+)\(.*\) predicate must return bool/, 'The condition of `$1` must give a bool');
  return MIXED_NUMBERS.some((pattern) => pattern.test(summary))
    ? `${plain}. Convert one side with double(...) or int(...)`
    : plain;
}

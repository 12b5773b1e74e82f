import { getOwn } from '../json';
import { quote, suggest } from '../problem';
import { ExpressionFault, type CelNode } from './cel';
import type { WordMetadata } from './metadata';

export type Call = Extract<CelNode, { op: 'call' | 'rcall' }>;

export const isCall = (node: CelNode): node is Call => node.op === 'call' || node.op === 'rcall';

/**
 * What each function takes. Regular expressions, `map`, `filter` and `cel.bind` are left out: the source does not
 * bound their cost.
 */
const FUNCTIONS: Readonly<Record<string, string>> = {
  abs: 'takes one number, as in `abs(a - b)`',
  min: 'takes two ints or two doubles, as in `min(a, b)`',
  max: 'takes two ints or two doubles, as in `max(a, b)`',
  int: 'takes one number or string, as in `int(2.5)`',
  double: 'takes one number or string, as in `double(2)`',
  string: 'takes one number, bool or string, as in `string(2)`',
  size: 'takes one string, list or map, as in `size("abc")`',
  startsWith: 'follows a string and takes another, as in `"abc".startsWith("a")`',
  endsWith: 'follows a string and takes another, as in `"abc".endsWith("c")`',
  contains: 'follows a string and takes another, as in `"abc".contains("b")`',
};

const described = (name: string, takes: Record<string, string>, gives: string, summary: string): WordMetadata => ({
  name,
  kind: 'text' in takes ? 'method' : 'function',
  takes,
  gives,
  summary,
});

/** The same functions, for an editor. */
export const FUNCTION_WORDS: readonly WordMetadata[] = [
  described('abs', { a: 'number' }, 'number', 'Without its sign.'),
  described('min', { a: 'number', b: 'number' }, 'number', 'The smaller of two numbers.'),
  described('max', { a: 'number', b: 'number' }, 'number', 'The larger of two numbers.'),
  described('int', { a: 'T' }, 'int', 'A number without its fraction, or the number that a string spells.'),
  described('double', { a: 'T' }, 'double', 'As a number that can have a fraction.'),
  described('string', { a: 'T' }, 'string', 'A number or a bool as text.'),
  described('size', { a: 'T' }, 'int', 'How many characters or items it has.'),
  described('startsWith', { text: 'string', start: 'string' }, 'bool', 'Whether the text starts with this.'),
  described('endsWith', { text: 'string', end: 'string' }, 'bool', 'Whether the text ends with this.'),
  described('contains', { text: 'string', part: 'string' }, 'bool', 'Whether the text has this in it.'),
];

const LOOPS = ['exists', 'all', 'exists_one'];

export const isLoop = (name: string): boolean => LOOPS.includes(name);

/** Throws ExpressionFault for a function that does not exist, or a loop that is not written as one. */
export function checkCall(call: Call, variables: readonly string[]): void {
  const [name] = call.args;
  if (isLoop(name)) {
    if (call.op === 'rcall' && call.args[2].length === 2) return;
    throw new ExpressionFault(loopUsage(name), call.range);
  }
  if (getOwn(FUNCTIONS, name)) return;
  const message = variables.includes(name)
    ? `${quote(name)} is a variable, so write it without brackets`
    : `There is no function ${quote(name)}${suggest(name, [...Object.keys(FUNCTIONS), ...LOOPS])}`;
  throw new ExpressionFault(message, call.range);
}

const loopUsage = (name: string): string =>
  `${quote(name)} follows a list, and takes a name and a condition, as in \`[1, 2].${name}(n, n > 1)\``;

/** How a function is called, as a sentence without its full stop. */
export function usageOf(name: string): string | undefined {
  const usage = getOwn(FUNCTIONS, name);
  return usage && `${quote(name)} ${usage}`;
}

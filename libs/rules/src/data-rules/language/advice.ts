import { ExpressionFault } from '../../expressions/cel';
import { getOwn } from '../../json';
import { quote } from '../../problem';
import type { Tree } from './tree';
import { innerTypes, itemOf, listOf, type Type } from './types';

const SIZE = 'size(list)';
const EXISTS = 'list.exists(x, test)';
const MEMBER = 'item in list';

/** What other languages have, and how it is written here. */
const SPELLINGS: Readonly<Record<string, string>> = {
  length: SIZE,
  len: SIZE,
  size: SIZE,
  isEmpty: 'size(list) == 0',
  contains: MEMBER,
  includes: MEMBER,
  any: EXISTS,
  some: EXISTS,
  every: 'list.all(x, test)',
  count: 'size(list.filter(x, test))',
  first: 'list[0]',
  last: 'take(list, -1)[0]',
};

export function spellingAdvice(name: string): string | undefined {
  const spelling = getOwn(SPELLINGS, name);
  return spelling && `Write ${quote(spelling)}`;
}

/** How to mend an operator whose operands do not fit, if the mistake is a common one. */
export function operandAdvice(operator: string, given: readonly Type[]): string | undefined {
  const [a = '', b = ''] = given;
  const either = (test: (one: Type, other: Type) => boolean): boolean => test(a, b) || test(b, a);
  if (either((one, other) => one === 'int' && other === 'double')) return 'Convert one with double(...) or int(...)';
  if (/^[<>]/.test(operator) && a === 'bool') return 'Write a range as `a < b && b < c`';
  if (either((one, other) => one === listOf(other))) {
    if (operator === '+') return 'Put the item in a list: `list + [item]`';
    if (operator === '-') return 'Write `list.filter(x, x != item)`';
    if (operator === '==' || operator === '!=') return `Write ${quote(MEMBER)}`;
  }
  if (operator !== '[]' && either((one, other) => one.startsWith('map<') && innerTypes(one)[1] === other))
    return 'Read one value of the map, as in `name[key]`';
  return undefined;
}

/** Refuses a comparison with text that the variable never holds, which would make a ban or a promise idle. */
export function misnamedValue<C, B>(parts: readonly Tree<C, B>[]): ExpressionFault | null {
  const variable = parts.find((part) => part.op === 'variable');
  if (variable?.op !== 'variable') return null;
  const { name, misnamed = {} } = variable.word;
  for (const part of parts.flatMap((each) => (each.op === 'list' ? each.parts : each))) {
    if (part.op !== 'value' || part.quoted === undefined) continue;
    const meant = getOwn(misnamed, part.quoted);
    if (meant) return new ExpressionFault(`${quote(name)} is never that. Write \`"${meant}"\``, part.range);
  }
  return null;
}

/** For a function that was given the wrong types. */
export const argumentAdvice = (name: string, given: readonly Type[]): string | undefined =>
  name === 'count' && given.some((type) => itemOf(type)) ? 'For the length of a list, write `size(list)`' : undefined;

/** For a whole expression that gives the wrong type. */
export const resultAdvice = (given: Type, wanted: Type): string | undefined =>
  wanted === 'bool' && itemOf(given) ? 'Test a list with `item in list` or `size(list) > 0`' : undefined;

import { ExpressionFault, type Span } from '../../expressions/cel';
import { nearest, quote } from '../../problem';
import { argumentAdvice, misnamedValue, operandAdvice } from './advice';
import { treeOf, type Tree } from './tree';
import { ANY, commonType, filledIn, fits, listOf, type Type } from './types';
import { signatureOf, type NamedType, type RuleFunction } from './vocabulary';

/** Text in quotes is read as a square or a seat where it can be. This reads it as plain text, for a verb such as "red". */
export function asText<C, B>(tree: Tree<C, B>): Tree<C, B> {
  if (tree.op === 'value' && tree.quoted !== undefined) return { ...tree, value: tree.quoted, type: 'string' };
  const parts = tree.op === 'list' ? tree.parts.map(asText) : [];
  return parts.length > 0 && parts.every(({ type }) => type === 'string')
    ? { ...tree, parts, type: listOf('string') }
    : tree;
}

/** Says so if quoted text among these was probably meant as a name of one of the wanted types. */
export function misspeltName<C, B>(
  trees: readonly Tree<C, B>[],
  wanted: readonly Type[],
  types: readonly NamedType[],
): ExpressionFault | null {
  const type = types.find(({ name }) => wanted.some((each) => each === name || each === listOf(name)));
  for (const tree of trees.flatMap((each) => (each.op === 'list' ? each.parts : each))) {
    if (!type || tree.op !== 'value' || tree.type !== 'string') continue;
    const [text, lowered] = [String(tree.value), String(tree.value).toLowerCase()];
    if (type.read(text) !== undefined) continue;
    const meant = type.read(lowered) === undefined ? nearest(text, type.examples) : lowered;
    const advice = meant === undefined ? '' : `; did you mean ${quote(meant)}?`;
    return new ExpressionFault(`${quote(text)} is no ${type.name}${advice}`, tree.range);
  }
  return null;
}

/** The one type that all of these have. */
export function sameType<C, B>(
  trees: readonly Tree<C, B>[],
  subject: string,
  types: readonly NamedType[],
): { type: Type; trees: readonly Tree<C, B>[] } {
  const typeOf = (each: readonly Tree<C, B>[]): Type | undefined =>
    each.reduce<Type | undefined>((common, { type }) => common && commonType(common, type), ANY);
  for (const reading of [trees, trees.map(asText)]) {
    const type = typeOf(reading);
    if (type !== undefined) return { type, trees: reading };
  }
  const odd = trees.find((_, index) => typeOf(trees.slice(0, index + 1)) === undefined);
  const found = [...new Set(trees.map(({ type }) => type))];
  const fault = new ExpressionFault(
    `${subject} must be of one type, not ${found.map(quote).join(' and ')}`,
    odd?.range ?? { start: 0, end: 0 },
  );
  throw misspeltName(trees, found, types) ?? fault;
}

/** A call of the first function or operator of that name which takes these arguments. */
export function callOf<C, B>(
  name: string,
  parts: readonly Tree<C, B>[],
  range: Span,
  { functions, types }: { readonly functions: readonly RuleFunction<C, B>[]; readonly types: readonly NamedType[] },
): Tree<C, B> {
  const misnamed = misnamedValue(parts);
  if (misnamed) throw misnamed;
  const candidates = functions.filter((word) => word.name === name);
  for (const reading of [parts, parts.map(asText)]) {
    for (const word of candidates) {
      const wanted = Object.values(word.takes);
      const bound = new Map<Type, Type>();
      if (wanted.length !== reading.length || !reading.every(({ type }, at) => fits(wanted[at] ?? '', type, bound)))
        continue;
      const type = filledIn(word.gives, bound);
      if (type === ANY) throw new ExpressionFault('This is always empty', parts[0]?.range ?? range);
      return treeOf({ op: 'call', word }, type, range, reading);
    }
  }
  const given = parts.map(({ type }) => type);
  const isOperator = candidates.every(({ summary }) => summary === '');
  const wanted = isOperator ? given : candidates.flatMap(({ takes }) => Object.values(takes));
  const message = isOperator
    ? `The types do not fit: ${operationText(name, given)}`
    : `${quote(name)} cannot take (${given.join(', ')}). Write ${candidates.map((word) => `\`${signatureOf(word)}\``).join(' or ')}`;
  const advice = isOperator ? operandAdvice(name, given) : argumentAdvice(name, given);
  throw misspeltName(parts, wanted, types) ?? new ExpressionFault(advice ? `${message}. ${advice}` : message, range);
}

function operationText(name: string, [a = '', b]: readonly Type[]): string {
  if (b === undefined) return `${name.charAt(0)}${a}`;
  return name === '[]' ? `${a}[${b}]` : `${a} ${name} ${b}`;
}

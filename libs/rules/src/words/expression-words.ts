import type { CelNode } from '../expressions/cel';

/** A phrase for each variable. One that is true or false has two: for when it is, and for when it is not. */
export type Phrases = Readonly<Record<string, string | readonly [holds: string, fails: string]>>;

const COMPARISONS: Readonly<Record<string, readonly [holds: string, fails: string]>> = {
  '==': ['is', 'is not'],
  '!=': ['is not', 'is'],
  '<': ['is less than', 'is at least'],
  '<=': ['is at most', 'is more than'],
  '>': ['is more than', 'is at most'],
  '>=': ['is at least', 'is less than'],
  in: ['is one of', 'is none of'],
};
const SUMS = ['+', '-'];
const ARITHMETIC: Readonly<Record<string, string>> = {
  '+': 'plus',
  '-': 'minus',
  '*': 'times',
  '/': 'divided by',
  '%': 'modulo',
};
const JOINS = ['&&', '||'];
const CALLS: Readonly<Record<string, string>> = {
  min: 'the lesser of',
  max: 'the greater of',
  abs: 'the size, without its sign, of',
  size: 'the length of',
};
const CONVERSIONS = ['int', 'double', 'string', 'dyn'];

/** An expression as part of a sentence. A part that has no words, such as a loop, is quoted as it was written. */
export function expressionInWords(root: CelNode, source: string, phrases: Phrases): string {
  const bracketed = (node: CelNode, operators: readonly string[], isNegated = false): string =>
    operators.includes(node.op) || node.op === '?:' ? `(${words(node, isNegated)})` : words(node, isNegated);

  function words(node: CelNode, isNegated = false): string {
    const side = isNegated ? 1 : 0;
    if (node.op === '!_')
      return JOINS.includes(node.args.op) ? `(${words(node.args, !isNegated)})` : words(node.args, !isNegated);
    if (node.op === '&&' || node.op === '||') {
      const others = JOINS.filter((op) => op !== node.op);
      const join = (node.op === '&&') === isNegated ? ' or ' : ' and ';
      return node.args.map((each) => bracketed(each, others, isNegated)).join(join);
    }
    const phrase = node.op === 'id' ? phrases[node.args] : undefined;
    if (phrase) return typeof phrase === 'string' ? phrase : phrase[side];
    const comparison = COMPARISONS[node.op];
    if (comparison) {
      const [left, right] = (node.args as CelNode[]).map((each) => bracketed(each, JOINS));
      return `${left ?? ''} ${comparison[side]} ${right ?? ''}`;
    }
    return isNegated ? `it is not so that ${value(node)}` : value(node);
  }

  function value(node: CelNode): string {
    if (node.op === 'value') return String(node.args);
    if (node.op === '-_') return `-${bracketed(node.args, Object.keys(ARITHMETIC))}`;
    if (node.op === 'list') return node.args.map((each) => words(each)).join(', ');
    if (node.op === '?:')
      return `${words(node.args[1])} if ${words(node.args[0])}, and otherwise ${words(node.args[2])}`;
    if (node.op === 'call') {
      const [name, given] = node.args;
      const all = given.map((each) => bracketed(each, Object.keys(ARITHMETIC))).join(' and ');
      if (CONVERSIONS.includes(name)) return all;
      if (CALLS[name]) return `${CALLS[name]} ${all}`;
    }
    const operation = ARITHMETIC[node.op];
    if (!operation) return `“${source.slice(node.range.start, node.range.end)}”`;
    const [left, right] = node.args as [CelNode, CelNode];
    const isSum = SUMS.includes(node.op);
    const onRight = node.op === '+' ? [] : isSum ? SUMS : Object.keys(ARITHMETIC);
    return `${bracketed(left, isSum ? [] : SUMS)} ${operation} ${bracketed(right, onRight)}`;
  }

  return words(root);
}

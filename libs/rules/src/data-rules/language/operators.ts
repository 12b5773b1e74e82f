import { limited } from './numbers';
import { totalOf, widest, type Extent, type Type } from './types';
import type { RuleFunction } from './vocabulary';

type Operator = RuleFunction<unknown, unknown>;
type List = readonly unknown[];

const operator = (name: string, types: readonly Type[], gives: Type, call: Operator['call']): Operator => ({
  name,
  summary: '',
  takes: Object.fromEntries(types.map((type, index) => [`operand${index}`, type])),
  gives,
  call,
});

export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (a instanceof Map && b instanceof Map)
    return a.size === b.size && [...a].every(([key, value]) => sameValue(value, b.get(key)));
  if (!Array.isArray(a) || !Array.isArray(b)) return false;
  return a.length === b.length && a.every((item, index) => sameValue(item, b[index]));
}

type Arithmetic = (context: unknown, a: number, b: number) => number;

/** For ints, and for doubles. */
const ARITHMETIC: Readonly<Record<string, readonly [Arithmetic, Arithmetic?]>> = {
  '+': [(_, a, b) => limited(a + b), (_, a, b) => a + b],
  '-': [(_, a, b) => limited(a - b), (_, a, b) => a - b],
  '*': [(_, a, b) => limited(a * b), (_, a, b) => a * b],
  // With 0 as the answer, a ratio such as `mine / theirs` would be lowest just when its seat had done best.
  '/': [(_, a, b) => limited(b === 0 ? a : (a - (a % b)) / b), (_, a, b) => a / b],
  '%': [(_, a, b) => limited(a % (b || 1))],
};

const COMPARISONS: Readonly<Record<string, (context: unknown, a: number, b: number) => boolean>> = {
  '<': (_, a, b) => a < b,
  '<=': (_, a, b) => a <= b,
  '>': (_, a, b) => a > b,
  '>=': (_, a, b) => a >= b,
};

const NUMBERS = ['int', 'double'];
const comparing = (_: unknown, a: Extent): number => (a.length > 0 ? 3 * totalOf(a) : 0);
const inner = (_: unknown, outer: Extent): Extent => outer.slice(1);

/** CEL's operators, by the names that its parser gives them. */
export const OPERATORS: readonly Operator[] = [
  ...Object.entries(ARITHMETIC).flatMap(([name, [int, double]]) => [
    operator(name, ['int', 'int'], 'int', int),
    ...(double ? [operator(name, ['double', 'double'], 'double', double)] : []),
  ]),
  ...Object.entries(COMPARISONS).flatMap(([name, call]) =>
    NUMBERS.flatMap((a) => NUMBERS.map((b) => operator(name, [a, b], 'bool', call))),
  ),
  operator('-_', ['int'], 'int', (_, a: number) => 0 - a),
  operator('-_', ['double'], 'double', (_, a: number) => -a),
  operator('!_', ['bool'], 'bool', (_, a: boolean) => !a),
  ...['list<T>', 'map<K, V>'].flatMap((type) => [
    { ...operator('==', [type, type], 'bool', (_, a, b) => sameValue(a, b)), cost: comparing },
    { ...operator('!=', [type, type], 'bool', (_, a, b) => !sameValue(a, b)), cost: comparing },
  ]),
  operator('==', ['T', 'T'], 'bool', (_, a, b) => a === b),
  operator('!=', ['T', 'T'], 'bool', (_, a, b) => a !== b),
  {
    ...operator('+', ['list<T>', 'list<T>'], 'list<T>', (_, a: List, b: List) => a.concat(b)),
    cost: (_, [a = 0], [b = 0]) => 8 + (a + b) / 3,
    extent: (_, a, b) => [(a[0] ?? 0) + (b[0] ?? 0), ...widest([a.slice(1), b.slice(1)])],
  },
  {
    ...operator('in', ['T', 'list<T>'], 'bool', (_, item, list: List) =>
      Array.isArray(item) || (item as unknown) instanceof Map
        ? list.some((each) => sameValue(each, item))
        : list.indexOf(item) >= 0,
    ),
    cost: (_, item, list) => totalOf(list) * (item.length > 0 ? 3 : 0.4),
  },
  operator('in', ['K', 'map<K, V>'], 'bool', (_, key, map: ReadonlyMap<unknown, unknown>) => map.has(key)),
  {
    ...operator('[]', ['list<T>', 'int'], 'T', (_, list: List, at: number) => (at >= 0 ? list[at] : undefined)),
    extent: inner,
    oriented: true,
  },
  {
    ...operator('[]', ['map<K, V>', 'K'], 'V', (_, map: ReadonlyMap<unknown, unknown>, key) => map.get(key)),
    extent: inner,
  },
];

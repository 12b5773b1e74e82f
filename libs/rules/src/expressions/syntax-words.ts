import type { WordMetadata } from './metadata';

const operator = (name: string, gives: string, summary: string): WordMetadata => ({
  name,
  kind: 'operator',
  gives,
  summary,
});

const loop = (name: string, last: Record<string, string>, gives: string, summary: string): WordMetadata => ({
  name,
  kind: 'loop',
  takes: { list: 'list<T>', x: 'T', ...last },
  gives,
  summary,
});

const TEST = { test: 'bool' };

/** What every expression can say, whatever its variables. */
export const SYNTAX_WORDS: readonly WordMetadata[] = [
  { name: 'true', kind: 'value', gives: 'bool', summary: 'Yes, always.' },
  { name: 'false', kind: 'value', gives: 'bool', summary: 'No, never.' },
  operator('&&', 'bool', 'And: both sides are true.'),
  operator('||', 'bool', 'Or: either side is true.'),
  operator('!', 'bool', 'Not: what follows is false.'),
  operator('==', 'bool', 'Equals: two values of one type are the same.'),
  operator('!=', 'bool', 'Differs: two values of one type are not the same.'),
  operator('<', 'bool', 'Less than.'),
  operator('<=', 'bool', 'At most.'),
  operator('>', 'bool', 'More than.'),
  operator('>=', 'bool', 'At least.'),
  operator('in', 'bool', 'Whether the list on the right has the item on the left.'),
  operator('+', 'T', 'Adds two numbers, or joins two lists.'),
  operator('-', 'number', 'Subtracts.'),
  operator('*', 'number', 'Multiplies.'),
  operator('/', 'number', 'Divides. Dividing ints drops the fraction.'),
  operator('%', 'int', 'The remainder: `n % 2 == 0` is true of an even number.'),
  operator('?', 'T', 'If, then, else: `test ? a : b` is `a` if the test is true, and otherwise `b`.'),
  loop('exists', TEST, 'bool', 'Whether the test is true of any item, called `x`.'),
  loop('all', TEST, 'bool', 'Whether the test is true of every item. True for an empty list.'),
  loop('exists_one', TEST, 'bool', 'Whether the test is true of exactly one item.'),
];

/** What only a rule's expressions can say, since their cost is bounded by their types. */
export const RULE_SYNTAX_WORDS: readonly WordMetadata[] = [
  loop('filter', TEST, 'list<T>', 'The items of which the test is true, in order.'),
  loop('map', { value: 'V' }, 'list<V>', 'The value for each item, in order.'),
  {
    name: 'cel.bind',
    kind: 'function',
    takes: { name: 'V', value: 'V', expression: 'T' },
    gives: 'T',
    summary: 'The expression, in which `name` stands for the value.',
  },
];

import { LOOPS } from '../../dist/libs/rules/src/data-rules/language/check.js';
import { OPERATORS } from '../../dist/libs/rules/src/data-rules/language/operators.js';
import { RULE_SYNTAX_WORDS, SYNTAX_WORDS } from '../../dist/libs/rules/src/expressions/syntax-words.js';
import { code, list } from './markdown.mjs';

/** From the tightest to the loosest: the parser's names, how they are written, and what they do. */
const OPERATOR_LINES = [
  [
    ['[]'],
    ['list[index]', 'map[key]'],
    "An item, counting from 0, or a key's value. One that is missing gives the zero of its type.",
  ],
  [['!_', '-_'], ['!a', '-a'], 'Not, of a `bool`, and the negative of a number.'],
  [
    ['*', '/', '%'],
    ['a * b', 'a / b', 'a % b'],
    'Two ints, or for `*` and `/` two doubles. Dividing ints drops the fraction. For ints, `a / 0` is `a` and ' +
      '`a % 0` is 0. Dividing a double by 0 gives infinity.',
  ],
  [['+', '-'], ['a + b', 'a - b'], 'Two ints or two doubles. `+` also joins two lists.'],
  [['<', '<=', '>', '>='], ['a < b', 'a <= b', 'a > b', 'a >= b'], 'Any two numbers.'],
  [['in'], ['a in b'], 'Whether a list has the item, or a map the key. It binds as tightly as `<`.'],
  [['==', '!='], ['a == b', 'a != b'], 'Two values of one type. Lists are equal if their items are, in order.'],
  [[], ['a && b'], 'Both are true.'],
  [[], ['a || b'], 'Either is true.'],
  [[], ['test ? a : b'], '`a` if the test is true, and otherwise `b`. Both have one type.'],
];

const WORDS = [...SYNTAX_WORDS, ...RULE_SYNTAX_WORDS];
const BIND = WORDS.find(({ name }) => name === 'cel.bind');
const MACRO_LINES = [
  ...WORDS.filter(({ kind }) => kind === 'loop').map(({ name, takes, gives, summary }) => [
    [name],
    [`list.${name}(${Object.keys(takes).slice(1).join(', ')}): ${gives}`],
    summary,
  ]),
  [[], ['list.map(x, test, value): list<V>'], 'The value for each item of which the test is true.'],
  [[], [`${BIND.name}(${Object.keys(BIND.takes).join(', ')})`], BIND.summary],
];

/** Fails unless the lines are about exactly the names that the language has. */
function listed(lines, names) {
  const [described, known] = [lines.flatMap(([each]) => each), names].map((all) => [...new Set(all)].sort().join(' '));
  if (described !== known) throw new Error(`The language has ${known}, but rule-syntax.mjs describes ${described}.`);
  return list(lines.map(([, forms, text]) => `${forms.map(code).join(', ')}: ${text}`));
}

export const operatorList = () =>
  listed(
    OPERATOR_LINES,
    OPERATORS.map(({ name }) => name),
  );

export const macroList = () => listed(MACRO_LINES, LOOPS);

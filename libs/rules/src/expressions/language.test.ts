import { parseInput } from '../parse-input';
import { Language } from './language';

const vocabulary = { int: { mine: ({ n }) => n }, bool: { isEdge: () => true }, string: { seat: () => 'black' } };
const [test, score] = [new Language(vocabulary, 'bool'), new Language(vocabulary, 'number')];
const problemOf = (source, language = test) =>
  parseInput(language.schema, source, 'invalid-parameters', []).problems[0];

it.each([
  ['mine * 2 - abs(-1)', 13],
  ['mine / 2', 3],
  ['double(mine) / 2.0', 3.5],
  ['min(mine, 5) + max(1, 2)', 7],
  ['seat == "black" && isEdge ? 1 : 0', 1],
  ['{"black": 4, "white": 2}[seat]', 4],
  ['[1, 7].exists(n, n == mine) && seat.startsWith("b") && mine in [7] ? -1 : 0', -1],
])('works out %s', (source, value) => {
  expect(score.compile(source).evaluate({ n: 7 })).toBe(value);
});

it.each([
  [
    'isEdge && mien > 1',
    'At character 11 (`mien`) of the expression: There is no variable `mien`; did you mean `mine`?',
  ],
  [
    'isEdge || mine + seat > 1',
    'At character 11 (`mine + seat`) of the expression: The types do not fit: int + string.',
  ],
  ['((1 + 2) * (seat)) > 1', /At character 2 \(`\(1 \+ 2\) \* \(seat\)`\)/],
  ['mine * 0.5 > 1.0', /int \* double. Convert one side with double/],
  ['mine + 1', /It gives `int`, but must give a `bool`/],
  ['mine >', 'At the end of the expression: It stops before it is complete.'],
  ['', /It stops before it is complete/],
  ['isEdge and isEdge', /At character 8 .*Write `&&` for `and`/],
  ['not isEdge', /Write `!` for `not`/],
  ['mine 1', /At character 6 .*An operator or a bracket may be missing/],
  ['mine = 1', /Write `==` for `=`/],
  ['constructor', /no variable `constructor`/],
  ['seat.constructor == 1', /Cannot index/],
  ['seat.matches("(a+)+b")', /no function `matches`/],
  ['timestamp("2020-01-01T00:00:00Z").getHours() > 1', /no function `getHours`/],
  ['cel.bind(a, seat + seat, a == "")', /no function `bind`/],
  ['[seat + seat].all(s, s == "")', /runs only over a list of plain values/],
  ['[1,2,3,4,5,6].all(a, [1,2,3,4,5,6].all(b, [1,2,3,4,5,6].all(c, a < b + c)))', /steps; the most allowed is 500/],
  [`${'('.repeat(40)}isEdge${')'.repeat(40)}`, /nests more than 32 deep/],
  [`${'!'.repeat(990)}isEdge`, /steps; the most allowed is 500/],
  [`isEdge${' '.repeat(1000)}`, /the most allowed is 1000 characters/],
])('refuses %s', (source, message) => {
  expect(problemOf(source).message).toMatch(message);
});

it.each([
  ['sqrt(mine) > 1', /no function `sqrt`; the choices are .*`exists_one`\.$/],
  ['isEdge(1)', /`isEdge` is a variable, so write it without brackets\.$/],
  ['abs(mine, 1.0) > 1', /`abs` takes one number, .* but this is abs\(int, double\)\.$/],
  ['double(1, 2) > 1.0', /`double` takes one number or string, .* but this is double\(int, int\)\.$/],
  ['min(1, 2, 3.0) > 1', /`min` takes two ints or two doubles, .*double\)\.$/],
  ['min(mine, 1.0) > 1', /min\(int, double\)\. Convert one side/],
  ['mine.contains(1.0)', /`contains` follows a string .* int.contains\(double\)\.$/],
  ['[1][1.0] > 1', /must be int, got 'double'\.$/],
  ['(isEdge ? 1 : 2.0) > 1', /Convert one side/],
  ['exists([1], n, true)', /`exists` follows a list, and takes a name and a condition/],
  ['[1].all(n)', /`all` follows a list/],
  ['[1].all(1, true)', /`all` takes a name first/],
  ['[1].all(n, n)', /The condition of `all` must give a bool/],
  ['isEdge && [].exists(n, n > 1)', /^At character 11 \(`\[\]`\).*This list is empty/],
  ['[].all(n, n)', /This list is empty/],
  ['-[][0] > 1', /This list is empty/],
  ['[][0]', /This list is empty/],
  ['{}["a"] > 1', /This map is empty/],
])('names the cause in %s', (source, message) => {
  expect(problemOf(source).message).toMatch(message);
});

it('gives a loop over an empty list its value, where its condition can be checked', () => {
  expect(test.compile('![].exists(n, n == mine) && [].all(n, false)').evaluate({ n: 7 })).toBe(true);
});

it('gives the span at fault, for an editor', () => {
  expect(problemOf('1 < mien')).toMatchObject({ code: 'invalid-expression', span: { start: 4, end: 8 } });
  expect(problemOf('isEdge', score).message).toMatch(/It gives `bool`, but must give a number/);
});

it("does not hide a module's variable of the wrong type", () => {
  const { evaluate } = new Language({ bool: { isOpen: () => undefined } }, 'bool').compile('!isOpen');
  expect(() => evaluate({})).toThrow('The variable `isOpen` must be of type bool, but is undefined.');
});

it('tells an editor of its variables, with or without their help', () => {
  const language = new Language({ int: { old: () => 1, told: { summary: 'Two.', read: () => 2 } } }, 'number');
  const schema = language.schema.describe('Its own words.').optional().toJSONSchema();
  expect(language.compile('old + told').evaluate({})).toBe(3);
  expect(schema['x-expression']).toEqual({ gives: 'number', has: [] });
  expect(schema['x-vocabulary'].words.filter(({ kind }) => kind === 'variable')).toEqual([
    { name: 'old', kind: 'variable', gives: 'int' },
    { name: 'told', kind: 'variable', gives: 'int', summary: 'Two.' },
  ]);
});

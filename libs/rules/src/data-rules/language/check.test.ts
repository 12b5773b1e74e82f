import { read } from '../../../test/counters';

const faultOf = (source, names = {}, wanted = 'bool') => read(source, wanted, names, []).faults;

it.each([
  ['mien > 1', 'At character 1 (`mien`) of the expression: There is no variable `mien`; did you mean `mine`?'],
  ['seat == nroth', /did you mean `north`/],
  ['seat == "North"', /`North` is no seat; did you mean `north`/],
  ['seat in ["north", "suoth"]', /`suoth` is no seat; did you mean `south`/],
  ['heap("c9") > 0', /`c9` is no cell/],
  ['cells.exists(c, c == seat)', /At character 17 .*The types do not fit: cell == seat\.$/],
  ['mine * 0.5 > 1.0', /int \* double. Convert one with double/],
  ['heap(seat) > 0', /`heap` cannot take \(seat\). Write `heap\(cell: cell\): int`/],
  ['hepa(c1) > 0', /no function `hepa`; did you mean `heap`\?$/],
  ['heap > 0', /`heap` is a function/],
  ['mine() > 0', /`mine` is a variable/],
  ['c1.row == 1', /Values have no fields/],
  ['[].exists(x, true)', /This list is always empty/],
  ['[][0] == 1', /This is always empty/],
  ['mine.all(x, true)', /`all` needs a list, and this gives `int`/],
  ['exists(cells, true)', /Write it after a list/],
  ['cells.exists(c, mine)', /It gives `int`, where a `bool` is needed/],
  ['[1, true] == []', /At character 5 .*must be of one type, not `int` and `bool`/],
  ['(true ? 1 : c1) == 1', /Both sides of `:` must be of one type/],
  ['{[1]: 2} == {}', /cannot be a key/],
  ['forSeat(c1, true)', /Write it as `forSeat\(seat: seat, value: T\): T`/],
  ['mine + 1', /It gives `int`, but must give `bool`/],
  ['cells', /Test a list with `item in list`/],
  ['mine > 1 and true', /Write `&&` for `and`/],
  ['c1 not in cells', /Write `!\(item in list\)`/],
  ['cells.exists(c => true)', /Write a comma for `=>`/],
  ['if true then true else false', /Write `test \? a : b`/],
  ['cells.length > 1', /Write `size\(list\)`/],
  ['cells.contains(c1)', /Write `item in list`/],
  ['cells.any(c, true)', /Write `list.exists\(x, test\)`/],
  ['cells.count(c, true) > 1', /Write `size\(list.filter\(x, test\)\)`/],
  ['heap(C1) > 1', /did you mean `c1`/],
  ['seat == null', /What is missing is `outside` or `nobody`/],
  ['1 < mine < 5', /`a < b && b < c`/],
  ['cells + c1 == []', /`list \+ \[item\]`/],
  ['cells - c1 == []', /`list.filter\(x, x != item\)`/],
  ['c1 == cells', /Write `item in list`/],
  ['{c1: 1} + 1 > 0', /Read one value of the map/],
  ['1u == 1u', /no values of this kind/],
  ['9007199254740992 > 0', /The largest int is 9007199254740991/],
  ['it == c1', /`it` can be used only for a cell/],
  ['random(2) == 0', /`random` can be used only in effects/],
  ['constructor == 1', /no variable `constructor`/],
  [`${'!'.repeat(990)}true`, /nests more than 120 deep/],
])('refuses %s', (source, message) => {
  expect(faultOf(source).map((fault) => fault.message)).toEqual([
    expect.stringMatching(typeof message === 'string' ? RegExp(message.replace(/[()?.]/g, '\\$&')) : message),
  ]);
});

it("reports a name's fault once, where the name is defined", () => {
  expect(faultOf('wrong && wrong', { let: { wrong: '1 < mien' } })).toMatchObject([
    { path: ['let', 'wrong'], span: { start: 4, end: 8 } },
  ]);
});

it('refuses a name that depends on itself', () => {
  expect(faultOf('a', { let: { a: 'b', b: '!a' } })).toMatchObject([
    { path: ['let', 'b'], message: expect.stringContaining('`a` depends on itself') },
  ]);
});

it('points at the name through which an expression uses what it may not', () => {
  expect(faultOf('1 < lucky', { let: { lucky: 'random(6)' } })).toMatchObject([
    { path: ['it'], span: { start: 4, end: 9 } },
  ]);
});

it('refuses names that nest too deep together, in whatever order they are defined', () => {
  const names = Array.from({ length: 16 }, (_, index) => [
    `n${index}`,
    `${'!'.repeat(100)}${index < 15 ? `n${index + 1}` : 'true'}`,
  ]);
  for (const entries of [names, names.toReversed()])
    expect(faultOf('n0', { let: Object.fromEntries(entries) })[0].message).toMatch(/nests more than 120 deep/);
});

import { changesBetween, describeChange } from './variant-changes';

const variant = (rules, { title = 'A', options = [], versions = {} } = {}) => ({
  definition: { title },
  resolved: { gameType: 'reversi', versions, rules },
  options,
  optionVersions: {},
});
const described = (from, to) => changesBetween(from, to).flatMap((change) => describeChange(change, 8));
const list = (items) => variant({ m: { items } });

it('names what was added, removed and changed', () => {
  const from = variant({ anti: {}, komi: { points: 1 } }, { options: ['a', 'b'], versions: { anti: 1, komi: 1 } });
  const to = variant(
    { komi: { points: 2 }, holes: { squares: ['a1'] } },
    { title: 'B c', options: ['b'], versions: { komi: 2 } },
  );
  expect(described(from, to)).toEqual([
    '- title: A',
    '+ title: "B c"',
    '- rules.anti: {}',
    '- rules.komi.points: 1',
    '+ rules.komi.points: 2',
    '+ rules.holes: {squares: [a1]}',
    '- options: a',
    '- versions.komi: 1',
    '+ versions.komi: 2',
  ]);
});

it('ignores the order of keys and of options', () => {
  const from = variant({ anti: {}, torus: {} }, { options: ['a', 'b'] });
  expect(described(from, variant({ torus: {}, anti: {} }, { options: ['b', 'a'] }))).toEqual([]);
});

it('compares the rows of a board one by one, and a set of squares as a set', () => {
  expect(described(list(['..', '..']), list(['..', '.X']))).toEqual([
    '- rules.m.items.1: ".."',
    '+ rules.m.items.1: ".X"',
  ]);
  expect(described(list(['a1', 'b2']), list(['b2', 'c3']))).toEqual(['- rules.m.items: a1', '+ rules.m.items: c3']);
});

it('stays short for a long list', () => {
  const lines = Array.from({ length: 10_000 }, (_, n) => `l${n}`);
  expect(described(list(lines), list(['first', ...lines.slice(100)]))).toEqual([
    '- rules.m.items: l0, l1, l2, l3, l4, l5, l6, l7 and 92 more',
    '+ rules.m.items: first',
  ]);
  expect(described(list(lines), list(lines.toReversed()))).toEqual(['~ rules.m.items: in another order']);
  expect(described(variant({}), list(lines))).toEqual([
    '+ rules.m: {items: [l0, l1, l2, l3, l4, l5, l6, l7 and 9992 more]}',
  ]);
});

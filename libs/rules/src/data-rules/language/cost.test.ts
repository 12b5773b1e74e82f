import { read } from '../../../test/counters';

const costOf = (source, places, names = {}, type = 'bool') => read(source, type, names).cost({ places, seats: 2 });
const stepsOf = (...args) => costOf(...args).steps;

it('multiplies nested loops by the largest size of each list', () => {
  const nested = 'cells.all(a, cells.all(b, a != b))';
  expect(stepsOf(nested, 2000) / stepsOf(nested, 1000)).toBeCloseTo(4, 1);
  expect(stepsOf(nested, 1000)).toBeGreaterThan(1000 * 1000);
});

it.each([
  ['cells + cells + [c1]', [21]],
  ['flatten(cells.map(c, cells.filter(d, c != d)))', [100]],
  ['distinct(flatten(cells.map(c, cells)))', [11]],
  ['mine > 0 ? [c1] : cells', [10]],
  ['cel.bind(l, cells + cells, l + l)', [40]],
  ['[[c1], cells][mine]', [10]],
  ['{1: cells}[mine]', [10]],
  ['forSeat(south, pick(take(cells, 2), 1))', [10]],
])('bounds the size of %s', (source, extent) => {
  expect(costOf(source, 10, {}, 'list<cell>').extent).toEqual(extent);
});

it('counts a name or a costly variable once in a loop, but each time from another viewpoint', () => {
  expect(stepsOf('cells.all(c, named > dear)', 10, { let: { named: 'dear + 1' } })).toBeLessThan(1200);
  expect(stepsOf('cells.all(c, forSeat(south, named) > 0)', 10, { let: { named: 'dear + 1' } })).toBeGreaterThan(
    10_000,
  );
});

it('follows a list that doubles with each name', () => {
  const doubling = Array.from({ length: 15 }, (_, index) => [`l${index + 1}`, `l${index} + l${index}`]);
  expect(stepsOf('size(l15) > 0', 64, { let: { l0: 'cells', ...Object.fromEntries(doubling) } })).toBeGreaterThan(
    1_000_000,
  );
});

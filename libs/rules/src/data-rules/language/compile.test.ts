import fc from 'fast-check';
import { CELLS, contextOf, read } from '../../../test/counters';
import { Chance } from '../../chance';
import { environmentOf } from '../../expressions/cel';

const valueOf = (source, type = 'bool', context = contextOf(), names = {}) =>
  read(source, type, names).evaluate(context);
const MAX = Number.MAX_SAFE_INTEGER;

it.each([
  'sum(heaps) == 9 && max(heaps) == 5 && min(heaps) == 0 && sum([0.5, 0.25]) == 0.75',
  'flatten([[1], [], [2, 3]]) == [1, 2, 3] && distinct([c2, c1, c2]) == [c2, c1]',
  'take(heaps, 2) == [3, 0] && take(heaps, -1) == [1] && take(heaps, 9) == heaps && take(heaps, 0) == []',
  'c1 == "c1" && seat == north && seat in ["north"] && heaps.size() == 4',
  'forSeat(south, seat) == south && forSeat(south, forSeat(north, seat)) == north',
  '"north" in ["north", "other"] && (true ? "c1" : "other") != "other"',
])('holds: %s', (source) => {
  expect(valueOf(source)).toBe(true);
});

it.each([
  'mine / 0 == 7 && -mine / 0 == -7 && mine % 0 == 0',
  `${MAX} + mine == ${MAX} && -${MAX} - mine == -${MAX} && ${MAX} * mine == ${MAX} && sum([${MAX}, 1]) == ${MAX}`,
  `int(1.0 / 0.0) == ${MAX} && int(0.0 / 0.0) == 0 && 1.0 / double(0 * -1) > 0.0`,
  'heaps[4] == 0 && heaps[-1] == 0 && cells[9] == outside && [seat][1] == nobody && ![true][1] && [[1]][1] == []',
  '{c1: 2}[c2] == 0 && ["a"][1] == "" && [{1: 2}][1][1] == 0 && heap(outside) == 0',
  'max(heaps.filter(h, h > 9)) == 0 && min([]) == 0 && forSeat(nobody, mine) == 0 && random(0) == 0',
])('has a value where CEL has none: %s', (source) => {
  expect(valueOf(source)).toBe(true);
});

it('works out a name or a costly variable once for each evaluation and viewpoint', () => {
  const onRead = jest.fn(() => 1);
  const { evaluate } = read('cells.all(c, twice + dear == 3) && forSeat(south, twice) == 2', 'bool', {
    let: { twice: 'dear + dear' },
  });
  expect([evaluate(contextOf({ onRead })), evaluate(contextOf({ onRead }))]).toEqual([true, true]);
  expect(onRead).toHaveBeenCalledTimes(4);
});

it('draws each item at most once, and all of them about equally often', () => {
  const { evaluate } = read('pick(cells, 2)', 'list<cell>');
  const drawn = Array.from({ length: 400 }, (_, seed) => evaluate(contextOf({ chance: new Chance(seed) })));
  expect(drawn.every((cells) => new Set(cells).size === 2)).toBe(true);
  for (const cell of CELLS)
    expect(Math.abs(drawn.flat().filter((each) => each === cell).length - 200)).toBeLessThan(40);
  expect(valueOf('size(pick(cells, 9)) == 4 && pick(cells, -1) == []')).toBe(true);
});

/** Sources of each type, from patterns in which `I`, `D`, `B` and `L` stand for an int, double, bool and list of ints. */
const sources = fc.letrec((tie) => {
  const filled = (pattern) =>
    fc
      .tuple(...pattern.split(/\b([IDBL])\b/).map((part, at) => (at % 2 ? tie(part) : fc.constant(part))))
      .map((parts) => `(${parts.join('')})`);
  const typed = (type, leaves, patterns) => {
    const shared = ['B ? X : X', '[X, X][I]', '{1: X, 2: X}[I]', 'cel.bind(v, X, B ? v : X)', 'cel.bind(x, I, X)'];
    const all = [...patterns, ...shared.map((pattern) => pattern.replaceAll('X', type))];
    return fc.oneof({ maxDepth: 4, depthIdentifier: 'source' }, fc.constantFrom(...leaves), {
      weight: 5,
      arbitrary: fc.oneof(...all.map(filled)),
    });
  };
  const each = (pattern, words) => words.split(' ').map((word) => pattern.replace('_', word));
  return {
    I: typed(
      'I',
      ['mine', 'x', '0', '1', '1', '2', '-3'],
      [...each('I _ I', '+ - * / %'), '-I', 'abs(I)', ...each('_(I, I)', 'min max'), 'int(D)', 'size(L)', 'L[I]'],
    ),
    D: typed('D', ['0.5', '-1.5', '4.0'], [...each('D _ D', '+ - * /'), 'double(I)', '-D', 'abs(D)', 'max(D, D)']),
    B: typed(
      'B',
      ['true', 'false', '(x > 1)'],
      [
        ...each('B _ B', '&& || == !='),
        ...each('I _ I', '< <= > >= == !='),
        ...each('L._(x, B)', 'exists all exists_one'),
        ...['!B', 'I < D', 'D >= D', 'I in L', 'L == L', 'L != L', 'L in [L, L]', 'I in {1: 2}'],
      ],
    ),
    L: typed(
      'L',
      ['heaps', '[x]', '[1, 2, 1]'],
      ['[I, I]', 'L + L', 'L.filter(x, B)', 'L.map(x, I)', 'L.map(x, B, I)'],
    ),
  };
});

it.each([
  ['B', 'bool'],
  ['I', 'int'],
  ['D', 'double'],
  ['L', 'list<int>'],
])("gives a random expression of type %s the value that the library's interpreter gives it", (letter, type) => {
  const environment = environmentOf({ mine: 'int', heaps: 'list<int>' });
  const plain = (value) =>
    Array.isArray(value) ? value.map(plain) : typeof value === 'bigint' ? Number(value) : value;
  let compared = 0;
  const property = fc.property(sources[letter], fc.integer({ min: -2, max: 7 }), (inner, mine) => {
    const source = `cel.bind(x, mine - 1, ${inner})`;
    const { evaluate, faults } = read(source, type);
    expect(faults).toEqual([]);
    const value = evaluate(contextOf({ mine }));
    expect(value).toBeDefined();
    let expected;
    try {
      expected = plain(environment.evaluate(source, { mine: BigInt(mine), heaps: contextOf().heaps.map(BigInt) }));
    } catch {
      return;
    }
    compared++;
    expect(value).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 250 });
  expect(compared).toBeGreaterThan(80);
});

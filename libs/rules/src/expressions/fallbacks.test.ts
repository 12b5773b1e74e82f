import fc from 'fast-check';
import { environmentOf } from './cel';
import { finite, parseWithFallbacks } from './fallbacks';
import { Language } from './language';

const vocabulary = { int: { mine: (n) => n }, string: { seat: () => 'black' } };
const [test, score] = [new Language(vocabulary, 'bool'), new Language(vocabulary, 'number')];
const [MAX, MIN] = ['9223372036854775807', '(-9223372036854775807 - 1)'];

it.each([
  'mine / 0 == 7 && -mine / 0 == -7 && 0 / 0 == 0 && mine % 0 == 0',
  `${MAX} + mine == ${MAX} && ${MIN} - mine == ${MIN} && ${MAX} * -mine == ${MIN}`,
  `int(1.0 / 0.0) == ${MAX} && int(-1.0 / 0.0) == ${MIN} && int(0.0 / 0.0) == 0`,
  '[1, 2][5] + 3 == 3 && [1, 2][-1] == 0 && [0.5][1] == 0.0 && ![true][1] && ["a"][1] == ""',
  '{"white": 1}[seat] == 0 && {"a": "b"}.c == "" && [[1]][1] == [] && size([{"a": 1}][1]) == 0 && [[1]][1][1] == 0',
  'int(seat) == 0 && int("99999999999999999999") == 0 && double(seat) == 0.0',
  '1u / 0u == 0u && 1u - 2u == 0u && [b"a"][1] == b""',
  '[0, 1].all(n, mine / n == 7) && [0, 2].exists_one(n, mine / n == 7) && [0].exists(n, mine / n == 7)',
  'mine / 0 == 7 && 1.0 / 0.0 > 1e308',
  // The library's own check lets these through.
  'size([][0]) == 0 && [[], 1][0] == 0 && {1: 2}[{"toString": 1}] == 0',
  '!(cel.x == 1) && !(optional.x == 1) && (true ? 1.5 : cel.x) + 1 == 0 && ![1].all(n, true ? n : cel.x)',
])('holds by its fallbacks: %s', (source) => {
  expect(Language.nullOnFallback(() => test.compile(source).evaluate(7))).toBeNull();
  expect(test.compile(source).evaluate(7)).toBe(true);
});

it.each([
  ['1.0 / 0.0', 2 ** 63],
  ['double("-inf")', -(2 ** 63)],
  ['0.0 / 0.0', 0],
  ['true ? ([] + [{"valueOf": 1, "toString": 1}])[0] : 1', 0],
  ['1e300', 1e300],
])('gives a finite score for %s', (source, value) => {
  expect(score.compile(source).evaluate(7)).toBe(value);
});

it('gives a finite score for an int too long to be a double', () => {
  expect(score.compile('9'.repeat(400)).evaluate(7)).toBe(2 ** 63);
});

/** Sources of each type, from patterns in which `I`, `D`, `S` and `B` stand for an int, double, string and bool. */
const sources = fc.letrec((tie) => {
  const filled = (pattern) =>
    fc
      .tuple(...pattern.split(/\b([IDSB])\b/).map((part, at) => (at % 2 ? tie(part) : fc.constant(part))))
      .map((parts) => `(${parts.join('')})`);
  const typed = (type, leaves, patterns) => {
    const shared = ['B ? X : X', '[X, X][I]', '{S: X}[S]', '{"a": X}.b', 'B ? X : [][0]', 'B ? X : cel.x'];
    const all = [...patterns, ...shared.map((pattern) => pattern.replaceAll('X', type))];
    return fc.oneof({ maxDepth: 4, depthIdentifier: 'source' }, fc.constantFrom(...leaves), {
      weight: 4,
      arbitrary: fc.oneof(...all.map(filled)),
    });
  };
  const each = (pattern, words) => words.split(' ').map((word) => pattern.replace('_', word));
  return {
    I: typed(
      'I',
      ['mine', '0', '1', '-1', MAX, MIN],
      [...each('I _ I', '+ - * / %'), ...each('int(_)', 'D S'), '-I', 'abs(I)', 'min(I, I)', 'size(S)'],
    ),
    D: typed(
      'D',
      ['0.0', '-1.5', '1e308'],
      [...each('D _ D', '+ - * /'), ...each('double(_)', 'I S 1u/0u'), 'max(D, D)'],
    ),
    S: typed('S', ['seat', '""', '"12"', '"nan"'], ['S + S', ...each('string(_)', 'I D B')]),
    B: typed(
      'B',
      ['true', 'false'],
      [
        ...each('B _ B', '&& || =='),
        ...each('[0, 1]._(n, I / n > 0 || B)', 'exists all exists_one'),
        ...['!B', 'I < D', 'I == I', 'I in [I]', 'S.contains(S)'],
      ],
    ),
  };
});

it.each([
  ['B', test],
  ['I', score],
  ['D', score],
])('gives every random expression of type %s a value, which is that of plain CEL if it has one', (type, language) => {
  const environment = environmentOf({ mine: 'int', seat: 'string' });
  const { schema } = language;
  const seen = { plain: 0, fallback: 0 };
  const property = fc.property(sources[type], fc.constantFrom(0, 7), (source, mine) => {
    fc.pre(schema.safeParse(source).success);
    const value = language.compile(source).evaluate(mine);
    expect(type === 'B' ? typeof value === 'boolean' : Number.isFinite(value)).toBe(true);
    const values = { mine: BigInt(mine), seat: 'black' };
    let plain;
    try {
      plain = environment.evaluate(source, values);
    } catch {
      seen.fallback++;
      return;
    }
    seen.plain++;
    expect(value).toBe(type === 'B' ? plain : finite(plain));
    // An error that `||` or a loop absorbs cannot have mattered, so its fallback cannot either.
    expect(parseWithFallbacks(environment, source)(values)).toBe(plain);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(Math.min(seen.plain, seen.fallback)).toBeGreaterThan(30);
});

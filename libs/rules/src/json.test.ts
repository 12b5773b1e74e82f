import fc from 'fast-check';
import { canonicalJson, sameJson } from './json';

it('finds two values the same exactly when their canonical JSON is', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(0, -0, NaN, '0', null, false),
      fc.array(fc.oneof(tie('value'), fc.constant(undefined)), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('0', 'constructor'), fc.oneof(tie('value'), fc.constant(undefined))),
    ),
  }));
  const agrees = fc.property(value, value, (a, b) => {
    expect(sameJson(a, b)).toBe(canonicalJson(a) === canonicalJson(b));
    expect(sameJson(a, JSON.parse(canonicalJson(a)))).toBe(true);
  });
  fc.assert(agrees, { seed: 1, numRuns: 2000 });
});

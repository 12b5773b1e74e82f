import { catalogue } from '../../test/pile';
import { checkVariant } from './check-variant';
import { builtInVariants, resolveVariant } from './resolve-variant';

const published = builtInVariants(catalogue);
const resolve = (definition) => resolveVariant(catalogue, definition, published);
const publish = (name, rules, more = {}) => published.set(name, resolve({ extends: 'plain', rules, ...more }).value);
const problemsOf = (definition) =>
  checkVariant(catalogue, definition, published).problems.map(
    ({ code, path, message }) => `${code} ${path}: ${message}`,
  );

publish('crowd', { 'three-seats': {} }, { options: ['clock', 'pile-size', 'ban'] });
publish('hungry', { greedy: {} }, { options: ['ban', 'pile-size'] });
publish('dozen', { 'pile-size': {} });
publish('twelve', { 'pile-size': { tokens: 12 } });
publish('twenty', { 'pile-size': { tokens: 20 } });
const plain = published.get('plain');
published.set('foreign', { ...plain, resolved: { ...plain.resolved, gameType: 'chess' } });
published.set('plugged', { ...plain, resolved: { ...plain.resolved, rules: { 'acme.gone': {} } } });

it('combines parents with a common ancestor, in any order, as if their rules were written out', () => {
  const { hash } = resolve({ gameType: 'pile', rules: { ban: { take: 2 }, 'three-seats': {} } }).value;
  expect(resolve({ extends: ['odd', 'crowd'] }).value.hash).toBe(hash);
  expect(resolve({ extends: ['crowd', 'plain', 'odd'] }).value.hash).toBe(hash);
  expect(resolve({ extends: ['odd'] }).value.hash).toBe(published.get('odd').hash);
});

it('merges equal values, however they were written', () => {
  expect(resolve({ extends: ['dozen', 'twelve'] }).value.hash).toBe(published.get('dozen').hash);
});

it('refuses different values for one key, unless the child sets or drops it', () => {
  const names = ['dozen', 'odd', 'twenty'];
  expect(problemsOf({ extends: names, rules: { gredy: {} } })).toEqual([
    'parent-conflict extends.2: `dozen` and `twenty` give `pile-size` different values: `{"tokens":12}` and `{"tokens":20}`. ' +
      'Under `rules`, give `pile-size` the value that you want, or drop it with `pile-size: null`.',
    expect.stringMatching(/^unknown-module rules.gredy/),
  ]);
  const sizeWith = (value) =>
    resolve({ extends: names, rules: { 'pile-size': value } }).value.resolved.rules['pile-size'];
  expect(sizeWith({ tokens: 5 })).toEqual({ tokens: 5 });
  expect(sizeWith(null)).toBeUndefined();
});

it("inherits the options that all parents allow and the child's rules leave open", () => {
  const definition = { extends: ['crowd', 'hungry'], rules: { greedy: null } };
  expect(resolve(definition).value.options).toEqual(['pile-size', 'ban']);
  expect(resolve({ ...definition, rules: { greedy: null, 'ban:x': { take: 1 } } }).value.options).toEqual([
    'pile-size',
  ]);
});

it('says which parent each rule of a conflict is from', () => {
  expect(problemsOf({ extends: ['crowd', 'hungry'] })).toEqual([
    'module-conflict extends.1: `greedy` (from the variant `hungry`) and `three-seats` (from the variant `crowd`) ' +
      'do not go together. The pile would not go round. Change or remove one; `greedy: null` drops that one.',
  ]);
});

it('points at the parent whose plugin is missing, and lets the child drop its rule', () => {
  expect(problemsOf({ extends: ['odd', 'plugged'] })).toEqual([
    expect.stringMatching(/^unknown-module extends.1: .*OUTFLANK_PLUGINS.* comes from the variant `plugged`/),
  ]);
  expect(resolve({ extends: ['odd', 'plugged'], rules: { 'acme.gone': null } }).ok).toBe(true);
});

it.each([
  [['odd', 'crwod'], /^unknown-variant extends.1: There is no variant `crwod`; did you mean `crowd`\?$/],
  [['odd', 'crowd', 'odd'], /^invalid-definition extends.2: `odd` is in `extends` twice/],
  [['odd', 'foreign'], /^invalid-definition extends.1: `foreign` is a variant of `chess`, and `odd` of `pile`/],
  [[], /^invalid-definition extends: `extends` is an empty list/],
  [
    Array.from({ length: 17 }, (_, n) => `v${n}`),
    /^invalid-definition extends: `extends` may name 16 variants at most/,
  ],
  [['odd', 3], /^invalid-definition extends: .* must be a variant's name, or a list of names\.$/],
])('refuses to extend %j', (names, problem) => {
  expect(problemsOf({ extends: names })).toEqual([expect.stringMatching(problem)]);
});

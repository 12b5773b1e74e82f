import { catalogue } from '../../test/pile';
import { builtInVariants, resolveVariant } from './resolve-variant';

const parents = builtInVariants(catalogue);
const resolve = (definition) => resolveVariant(catalogue, definition, parents);
const problemsOf = (definition) =>
  resolve(definition).problems.map(({ code, path, message }) => `${code} ${path}: ${message}`);

it('flattens the parent, fills defaults and pins versions', () => {
  expect(resolve({ extends: 'odd', rules: { 'pile-size': {} } }).value).toMatchObject({
    resolved: {
      gameType: 'pile',
      versions: { pile: 1, ban: 1, 'pile-size': 1 },
      rules: { ban: { take: 2 }, 'pile-size': { tokens: 12 } },
    },
    options: [],
  });
});

it('hashes the resolved rules as canonical JSON, whatever they are called', () => {
  // printf '{"gameType":"pile","rules":{},"versions":{"pile":1}}' | sha256sum
  const hash = 'd8fe9f79da87ebb6a595fd9794e6a8a42a576e3472663e1d49aeceb49c977296';
  expect(parents.get('plain').hash).toBe(hash);
  expect(resolve({ name: 'other', title: 'Other', extends: 'odd', rules: { ban: null } }).value.hash).toBe(hash);
});

it('reports every problem at once, each with its path and a way out', () => {
  const rules = {
    gredy: {},
    'pile-size': { token: 3 },
    'ban:x': { take: '2' },
    'greedy:twice': {},
    'three-seats': null,
  };
  expect(problemsOf({ extends: 'plain', rules, options: ['pile-sise'] })).toEqual([
    'invalid-parameters rules.ban:x.take: `take` cannot be the text `2`; it must be a number.',
    'unknown-module rules.gredy: There is no module `gredy`; did you mean `greedy`?',
    'invalid-label rules.greedy:twice: `greedy` cannot repeat, so it takes no label. Write `greedy` alone.',
    'unknown-key rules.pile-size.token: There is no key `token` here; did you mean `tokens`?',
    expect.stringMatching(/^nothing-to-drop rules.three-seats: .* give it `{}`/),
    'unknown-module options.0: There is no module `pile-sise`; did you mean `pile-size`?',
  ]);
});

it('says which parent a conflicting module came from, and how to drop it', () => {
  const crowded = resolve({ extends: 'plain', rules: { 'three-seats': {} } }).value;
  const { problems } = resolveVariant(
    catalogue,
    { extends: 'crowded', rules: { greedy: {} } },
    new Map([['crowded', crowded]]),
  );
  expect(problems).toEqual([
    {
      code: 'module-conflict',
      path: 'rules.greedy',
      message: expect.stringMatching(/`three-seats` \(from the variant `crowded`\).*`three-seats: null` drops/),
    },
  ]);
});

it.each([
  [{}, /^invalid-definition extends: Say what the variant starts from/],
  [{ extends: 'plian' }, /^unknown-variant extends: .*did you mean `plain`/],
  [{ extends: 'plain', rules: { ban: { tkae: 2 } } }, /^unknown-key rules.ban.tkae: .*did you mean `take`/],
  [{ gameType: 'chess' }, /^unknown-game-type gameType: .*the choices are `pile`/],
  [{ extends: 'plain', gameType: 'chess' }, /^invalid-definition gameType: `plain` is a variant of `pile`/],
  [{ extends: 'plain', rules: JSON.parse('{"__proto__": {}}') }, /^unknown-module rules.__proto__/],
  [
    { extends: 'plain', rules: Object.fromEntries(Array.from({ length: 65 }, (_, n) => [`ban:${n}`, {}])) },
    /^too-many-rules/,
  ],
])('refuses the definition %#', (definition, problem) => {
  expect(problemsOf(definition)).toEqual([expect.stringMatching(problem)]);
});

describe('an inherited option', () => {
  const open = resolve({ gameType: 'pile', rules: { greedy: {} }, options: ['pile-size', 'ban', 'greedy'] }).value;
  const childOf = (parent, definition) =>
    resolveVariant(catalogue, { extends: 'parent', ...definition }, new Map([['parent', parent]])).value;

  it.each([
    ['closes when its module is set', { rules: { 'pile-size': {} } }, ['ban', 'greedy']],
    ['closes when its module is set under a label', { rules: { 'ban:two': { take: 2 } } }, ['pile-size', 'greedy']],
    ['stays when its module is dropped', { rules: { greedy: null } }, ['pile-size', 'ban', 'greedy']],
    ['stays when the variant lists it', { rules: { 'pile-size': {} }, options: ['pile-size'] }, ['pile-size']],
  ])('%s', (_name, definition, options) => {
    const child = childOf(open, definition);
    expect([child.options, Object.keys(child.optionVersions)]).toEqual([options, options]);
    expect(childOf(child, {}).options).toEqual(options);
  });
});

import { catalogue, pile, plugin } from '../../test/pile';
import { Catalogue } from '../catalogue';
import { checkVariant } from './check-variant';
import { builtInVariants } from './resolve-variant';

const parents = builtInVariants(catalogue);
const check = (definition, options) => checkVariant(catalogue, definition, parents, options);
const checkPlugin = (fields, rules) =>
  checkVariant(
    new Catalogue([pile], [plugin(fields)]),
    { extends: 'plain', rules: { 'acme.test': {}, ...rules } },
    parents,
  );
const places = (problems) => problems.map(({ code, path }) => `${code} ${path}`);

it('passes a valid definition, and gives it resolved', () => {
  expect(check({ extends: 'odd', rules: { greedy: {} } })).toMatchObject({
    ok: true,
    problems: [],
    warnings: [],
    games: 40,
    variant: { resolved: { rules: { ban: { take: 2 }, greedy: {} } } },
  });
});

it("reports the definition's own keys and its rules together", () => {
  const { problems } = check({ name: 'Big One', titel: 'Big', extends: 'plain', rules: { gredy: {} } });
  expect(places(problems)).toEqual(['invalid-definition name', 'unknown-key titel', 'unknown-module rules.gredy']);
  expect(problems[1].message).toMatch(/did you mean `title`/);
});

it.each([
  [{ extend: 'plain' }, 'unknown-key extend'],
  [{ extends: 'Plain' }, 'unknown-variant extends'],
  [{ gameType: 'piel' }, 'unknown-game-type gameType'],
])('still checks the rules after the mistake in %j', (head, slip) => {
  expect(places(check({ ...head, rules: { gredy: {} } }).problems)).toEqual([slip, 'unknown-module rules.gredy']);
});

it('says where a plugin comes from', () => {
  expect(check({ extends: 'plain', rules: { 'acme.lost': {} } }).problems[0].message).toMatch(/OUTFLANK_PLUGINS/);
});

it.each([[null], ['plain'], [[]], [{ extnds: 'plain' }], [{ extnds: 'elsewhere' }]])(
  'has one problem with %j',
  (definition) => {
    expect(check(definition)).toMatchObject({
      ok: false,
      problems: [{ code: expect.stringMatching(/invalid-definition|unknown-key/) }],
    });
  },
);

it('gives the fewest moves that break a clause', () => {
  const above = { id: 'acme.above', description: 'Over 18 are left.', holds: ({ after }) => after.position.left > 18 };
  const { problems } = checkPlugin({ contract: { Play: { ensures: [above] } } }, { 'pile-size': { tokens: 30 } });
  expect(problems).toMatchObject([{ code: 'contract-violated', path: 'rules.acme.test', moves: ['3', '3', '3', '3'] }]);
});

it('shortens a fault too deep to search for move by move', () => {
  const above = { id: 'acme.above', description: 'Some are left.', holds: ({ after }) => after.position.left > 0 };
  const [{ moves }] = checkPlugin(
    { contract: { Play: { ensures: [above] } } },
    { 'pile-size': { tokens: 60 } },
  ).problems;
  // Twenty moves are the fewest possible, and a random game has about thirty.
  expect(moves.length).toBeLessThanOrEqual(25);
});

it('warns of a rule that changes nothing, but not of one that undoes what it inherits', () => {
  expect(places(check({ extends: 'plain', rules: { 'pile-size': { tokens: 10 } } }).warnings)).toEqual([
    'no-effect rules.pile-size',
  ]);
  expect(check({ extends: 'odd', rules: { ban: { take: 3 } } }).warnings).toEqual([]);
});

it("passes on a module's own warnings", () => {
  const { ok, warnings } = checkPlugin({
    strategy: () => ({ size: 5 }),
    contract: {
      Start: { ensures: [{ id: 'acme.five', description: 'Five.', holds: ({ after }) => after.position.left === 5 }] },
    },
    warnings: () => [{ message: 'Mind the gap.' }],
  });
  expect({ ok, warnings }).toEqual({
    ok: true,
    warnings: [{ code: 'module-warning', path: 'rules.acme.test', message: 'Mind the gap.' }],
  });
});

it('warns of a plugin with no clause, unless the game type has its own about the slot', () => {
  const { Start } = pile.contracts;
  const sized = { id: 'sized', description: 'As given.', onlyWith: ['size'], holds: () => true };
  const supplying = { ...pile, contracts: { ...pile.contracts, Start: { ...Start, postconditions: [sized] } } };
  const warningsIn = (gameType) => {
    const loaded = new Catalogue([gameType], [plugin({ strategy: () => ({ size: 5 }) })]);
    return places(checkVariant(loaded, { extends: 'plain', rules: { 'acme.test': {} } }, parents).warnings);
  };
  expect([pile, supplying].map(warningsIn)).toEqual([['no-clause rules.acme.test'], []]);
});

it('refuses when time runs out before any game ends, and warns when it does so later', () => {
  const after = (plies) => ({ shouldStop: () => --plies < 0 });
  expect(places(check({ extends: 'plain' }, after(2)).problems)).toEqual(['too-slow rules']);
  expect(check({ extends: 'plain' }, after(30))).toMatchObject({ ok: true, warnings: [{ code: 'partly-checked' }] });
});

import { restoredDefinition } from './restored-definition';
import { unwrittenChanges } from './unwritten-changes';

const variant = (definition, rules, options = []) => ({
  definition,
  resolved: { gameType: 'reversi', versions: {}, rules },
  options,
  optionVersions: {},
});
const pathsBetween = (from, to) => unwrittenChanges(from, to).map(({ path }) => path);

it('leaves out what was edited, and keeps what came from a parent', () => {
  const from = variant({ rules: { komi: { points: 1 } } }, { komi: { points: 1 }, anti: {} });
  const to = variant({ title: 'T', rules: { komi: { points: 2 }, anti: null } }, { komi: { points: 2 }, torus: {} });
  expect(pathsBetween(from, to)).toEqual(['rules.torus']);
});

it('counts an option that closes, unless the options were edited', () => {
  const from = variant({}, {}, ['board-size', 'clock']);
  expect(pathsBetween(from, variant({ title: 'T' }, {}, ['clock']))).toEqual(['options']);
  expect(pathsBetween(from, variant({ options: ['clock'] }, {}, ['clock']))).toEqual([]);
});

it("restores a revision's rules over a parent that has changed, and writes nothing more if it has not", () => {
  const old = variant({ extends: 'p', rules: { holes: null } }, { komi: { points: 1 }, anti: {} }, ['clock']);
  expect(restoredDefinition(old, variant({}, { ...old.resolved.rules, holes: {} }, ['clock']))).toEqual(old.definition);
  expect(restoredDefinition(old, variant({}, { komi: { points: 2 }, anti: {}, torus: {} }))).toEqual({
    extends: 'p',
    rules: { komi: { points: 1 }, torus: null },
    options: ['clock'],
  });
});

it("restores a revision's value of a rule on which its parents have come to disagree", () => {
  const old = variant({ extends: ['p', 'q'] }, { komi: { points: 1 }, anti: {} });
  const parents = [variant({}, { komi: { points: 1 } }), variant({}, { komi: { points: 2 }, anti: {} })];
  expect(restoredDefinition(old, ...parents).rules).toEqual({ komi: { points: 1 } });
});

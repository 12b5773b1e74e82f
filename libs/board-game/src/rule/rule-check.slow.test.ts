import { Grid } from '@outflank/coordinates';
import { Catalogue, checkVariant } from '@outflank/rules';
import { testKit } from '@outflank/testing';
import { countPieces, givenGame, placing } from '../../test/games';
import { STARTER_PARTS } from './starter-parts';

const gameType = placing({ setup: () => ({ grid: Grid.squares(4) }), score: countPieces, symmetries: true });
const catalogue = new Catalogue([gameType]);
const definitionOf = (rule) => ({ gameType: 'placing', rules: { rule: { summary: 'A house rule.', ...rule } } });
const check = (rule) => checkVariant(catalogue, definitionOf(rule), new Map());

it.each(STARTER_PARTS)('passes the check with the part “$title”', ({ adds }) => {
  expect(check({ bans: [{ when: false }], ...adds }).problems).toEqual([]);
});

it.each(gameType.modules)('conforms with the example of $id', ({ id, example }) => {
  testKit(gameType).assertConforms({ [id]: example ?? {} });
});

it("plays a rule's examples", () => {
  const from = { pieces: { a1: 'red', b1: 'blue' }, turn: 'blue' };
  const rule = (then) => ({
    triggers: [{ after: 'move', do: [{ set: 'sides(cell)', to: 'owner(it) == opponent ? seat : none' }] }],
    examples: [{ from, moves: ['a2'], then }],
  });
  expect(check(rule({ pieces: { a1: 'blue', b2: 'empty' }, holds: 'mine == 3' })).problems).toEqual([]);
  expect(check(rule({ pieces: { a1: 'red' } })).problems[0].message).toContain('What is on a1 is `blue`, not `red`.');
});

it('ends a game that a rule could keep going for ever', () => {
  const rule = { summary: 'Free passes.', mayPass: true };
  const { state } = givenGame({}, { rule })
    .when(...Array(1000).fill('pass'))
    .run();
  expect(state.result).toMatchObject({ reason: 'ply-limit', outcome: 'draw' });
});

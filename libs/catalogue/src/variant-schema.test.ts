import { reversiModule } from '@outflank/reversi';
import { builtInVariants, z } from '@outflank/rules';
import { Ajv } from 'ajv';
import { createCatalogue } from './catalogue';
import { variantSchema } from './variant-schema';

const tree = z.strictObject({
  size: z.int(),
  get branches() {
    return z.array(tree).optional();
  },
});
const plugin = reversiModule({
  id: 'acme.tree',
  version: 1,
  summary: 'Has parameters that nest.',
  parameters: tree,
  example: { size: 1 },
  repeatable: true,
  strategy: () => ({}),
  contract: {},
});

const catalogue = createCatalogue([plugin]);
const compile = (schema) => new Ajv({ strictTypes: true, strictTuples: false }).compile(schema);
const accepts = compile(variantSchema(catalogue));
const ruled = (rules) => ({ extends: 'standard', rules });

it('accepts every built-in variant', () => {
  const definitions = [...builtInVariants(catalogue).values()].map(({ definition }) => definition);
  expect(definitions.length).toBeGreaterThan(1);
  expect(definitions.filter((definition) => !accepts(definition))).toEqual([]);
});

it("accepts each module's example under its own game type, and under no other that lacks it", () => {
  for (const { id: gameType } of catalogue.gameTypes) {
    for (const { id, example = {} } of catalogue.modules(gameType)) {
      const under = (type) => accepts({ gameType: type, rules: { [id]: example }, options: [id] });
      const lacking = catalogue.gameTypes.map((other) => other.id).filter((other) => !catalogue.module(other, id));
      expect([id, under(gameType), lacking.filter(under)]).toEqual([id, true, []]);
    }
  }
});

it('takes a list of parents, and knows their game type from any of them', () => {
  const under = (names, rules = {}) => accepts({ extends: names, rules });
  expect([under(['club', 'mini'], { torus: {} }), under(['club', 'guild'], { pan: { seat: 'blue' } })]).toEqual([
    true,
    true,
  ]);
  const tooMany = Array.from({ length: 17 }, (_, n) => `v${n}`);
  expect([[], ['mini', 'mini'], ['mini', 3], tooMany].filter((names) => under(names))).toEqual([]);
  expect(under(['club', 'santorini'], { torus: {} })).toBe(false);
});

it.each([
  ['a label', ruled({ 'forbid-when:early': { expression: 'isCorner' } })],
  ['a god in capitals', { extends: 'santorini', rules: { 'god-draft': { pool: ['Pan', 'atlas'] } } }],
  ['null', { extends: 'anti', rules: { anti: null } }],
  ["a plugin's nested parameters", ruled({ 'acme.tree:oak': { size: 1, branches: [{ size: 2 }] } })],
  ['a parent that it does not know', { extends: 'club', rules: { torus: {} } }],
])('accepts %s', (_name, definition) => {
  expect(accepts(definition)).toBe(true);
});

it.each([
  ['no parent or game type', { rules: {} }],
  ['a misspelt key', { extends: 'standard', titel: 'Club' }],
  ['a bad name', { name: 'My Club', extends: 'standard' }],
  ['an unknown game type', { gameType: 'chess' }],
  ['an unknown module', ruled({ tours: {} })],
  ['an unknown module under an unknown parent', { extends: 'club', rules: { tours: {} } }],
  ['an unknown option', { extends: 'standard', options: ['tours'] }],
  ['an unknown god', { extends: 'santorini', rules: { 'god-draft': { pool: ['pam', 'atlas'] } } }],
  ['a missing parameter', ruled({ 'board-size': { rows: 6 } })],
  ['text for a number', ruled({ komi: { points: '2' } })],
  ['a label on a module that cannot repeat', ruled({ 'anti:twice': {} })],
  ['a bad label', ruled({ 'forbid-when:Early': { expression: 'isCorner' } })],
  ["another letter for a plugin's dot", ruled({ 'acme-tree:oak': { size: 1 } })],
  ['a mistake deep in nested parameters', ruled({ 'acme.tree': { size: 1, branches: [{ extends: 'standard' }] } })],
])('refuses %s', (_name, definition) => {
  expect(accepts(definition)).toBe(false);
});

it('completes the modules that a parameter lists, each with its summary', () => {
  const { pool } = variantSchema(catalogue).definitions['santorini.god-draft'].properties;
  expect(pool.items.anyOf).toContainEqual({ const: 'pan', description: catalogue.module('santorini', 'pan').summary });
  expect(pool.items.anyOf.map((choice) => choice.const)).not.toContain('clock');
});

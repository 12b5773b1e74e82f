import { builtInVariants, checkVariant, describeModule } from '@outflank/rules';
import { parse, stringify } from 'yaml';
import { catalogue, ROOTS } from '../../../test/sheets';
import { selectionOf, withPartInYaml } from './add-to-yaml';
import { withPart } from './parts';
import { schemaAt } from './schema';
import { scopeAt } from './scope';
import { isExpression, readSheet, valueAt } from './sheet';

const COMMON = `
summary: Has every field.
let: { one: '1' }
ensures: { kept: { description: Kept., holds: 'true' } }
examples: [{ then: { holds: 'true' } }]`;

const REVERSI_EFFECTS = `[{ when: 'true', set: a1, to: hole }, { next: seat }, { remember: own, value: '1', for: seat }, { remember: marks, value: 'true', for: a1 }]`;
const SANTORINI_EFFECTS = `[{ when: 'true', build: a1 }, { dome: a1 }, { lower: a1 }, { remove: a1 }, { force: a1, to: a2 }, { swap: a1, with: a2 }, { remember: own, value: '1', for: seat }, { remember: marks, value: 'true', for: a1 }]`;

const RULES = {
  reversi: `${COMMON}
state: { own: { per: seat, initial: 0 }, marks: { per: square, initial: false } }
allow: 'true'
bans: [{ when: 'true' }]
prefer: [{ when: 'true' }, { most: '1' }]
mayPass: 'true'
actions: { hop: { when: 'true', on: a1, to: a2, do: ${REVERSI_EFFECTS} } }
flips: a1
flipTo: hole
triggers: [{ after: move, when: 'true', do: ${REVERSI_EFFECTS} }]
endings: [{ when: 'true', result: win, who: seat }]
score: '1'
bonus: '1'`,
  santorini: `${COMMON}
state: { own: { per: seat, initial: 0 }, marks: { per: space, initial: false } }
turn: [{ must: step }, { may: hop, when: 'true', by: a1 }]
actions: { step: { push: a1 }, hop: { when: 'true', on: a1, to: a2, do: ${SANTORINI_EFFECTS} } }
bans: [{ of: step, when: 'true' }, { of: step, whose: enemy, when: 'true' }, { of: step, whose: both, when: 'true' }]
prefer: [{ of: step, when: 'true' }, { of: step, whose: enemy, most: '1' }]
vetoes: [{ when: 'true' }]
triggers: [{ after: step, when: 'true', do: ${SANTORINI_EFFECTS} }, { after: moving, when: 'true', do: [{ build: a1 }] }]
endings: [{ when: 'true', result: win, who: seat }, { after: build, when: 'true', result: win }]`,
};

const fieldsIn = (schema) =>
  typeof schema !== 'object' || schema === null
    ? []
    : schema['x-expression']
      ? [schema]
      : Object.values(schema).flatMap(fieldsIn);

function sampleOf(type) {
  const item = /^list<(.+)>$/.exec(type)?.[1];
  return item
    ? `[${sampleOf(item)}]`
    : ({ bool: 'true', double: '0.5', string: '"x"', content: 'seat', square: 'a1', space: 'a1' }[type] ?? '1');
}

function useOf({ name, kind, takes }) {
  if (!takes) return name;
  const [first, ...rest] = Object.values(takes).map(sampleOf);
  if (kind === 'loop') return `${first}.${name}(z, ${rest[1]})`;
  if (name === 'cel.bind') return 'cel.bind(z, 1, z)';
  return kind === 'method' ? `${first}.${name}(${rest})` : `${name}(${[first, ...rest]})`;
}

describe.each(['reversi', 'santorini'])('the schema of a rule in %s', (gameType) => {
  const [root, module] = [ROOTS[gameType], catalogue.module(gameType, 'rule')];
  const rule = parse(RULES[gameType]);
  const sheet = readSheet({ root }, stringify({ rules: { rule } }));
  const paths = sheet.items.filter((item) => isExpression(sheet, item)).map(({ path }) => path);
  function accepts(path, source) {
    const rules = { rule: structuredClone(rule) };
    path.slice(1, -1).reduce((holder, step) => holder[step], rules)[path.at(-1)] = source;
    return module.parameters.safeParse(rules.rule).success;
  }

  it('has no expression that these tests leave out', () => {
    const tested = paths.map((path) => schemaAt(root, path));
    expect(module.parameters.safeParse(rule).error).toBeUndefined();
    expect(fieldsIn(root.properties.rules.properties.rule).filter((field) => !tested.includes(field))).toEqual([]);
  });

  it('offers in each field exactly the names that the reader takes there', () => {
    for (const path of paths.filter((each) => each[2] !== 'let')) {
      const scope = scopeAt(sheet, path);
      for (const word of new Map(scope.words.map((each) => [each.needs, each])).values()) {
        const isTaken = accepts(path, `cel.bind(y, ${useOf(word)}, ${valueAt(sheet, path)})`);
        expect([path.join('.'), word.name, scope.onlyIn(word) === undefined]).toEqual([
          path.join('.'),
          word.name,
          isTaken,
        ]);
      }
    }
  });

  it('gives each field the type that the reader wants', () => {
    for (const path of paths.filter((each) => each[2] !== 'let')) {
      const { gives } = scopeAt(sheet, path);
      const [right, wider] = [
        sampleOf(gives === 'number' ? 'double' : gives),
        gives === 'int' ? '0.5' : `[${sampleOf(gives)}]`,
      ];
      expect([path.join('.'), accepts(path, right), accepts(path, wider)]).toEqual([path.join('.'), true, false]);
    }
  });

  it('has only names that the reader knows, each with help', () => {
    const path = ['rules', 'rule', 'let', 'one'];
    const words = scopeAt(sheet, path).words.filter(({ kind }) => kind !== 'operator');
    expect(words.filter((word) => !word.summary || !accepts(path, useOf(word)))).toEqual([]);
  });

  it('has parts that pass the check, each with its first expression selected and clear of braces', () => {
    const described = [describeModule(module)];
    let text = stringify({ gameType, rules: { 'rule:own': module.example } });
    for (const part of described[0].parameters['x-parts']) {
      const added = withPartInYaml({ text, definition: parse(text) }, described, 'rule:own', part);
      text = added.text;
      expect(selectionOf(readSheet({ root }, text), added.path)).toBeDefined();
    }
    expect(text).not.toContain('{');
    expect(checkVariant(catalogue, parse(text), builtInVariants(catalogue)).problems).toEqual([]);
  });

  it('has parts that can each be added twice', () => {
    const schema = root.properties.rules.properties.rule;
    for (const part of schema['x-parts']) {
      const once = withPart(schema, module.example, part);
      const twice = withPart(schema, once.rule, part);
      expect([part.title, module.parameters.safeParse(twice.rule).error]).toEqual([part.title, undefined]);
    }
  });
});

it.each(['forbid-when', 'win-when', 'score-by'])('offers %s only names that it takes, each with help', (id) => {
  const { words } = ROOTS.reversi.properties.rules.properties[id].properties.expression['x-vocabulary'];
  const accepts = (word) => {
    const test = `size([${useOf(word)}]) == 1`;
    const expression = id === 'score-by' ? `${test} ? 1 : 0` : test;
    return catalogue.module('reversi', id).parameters.safeParse({ expression }).success;
  };
  const names = words.filter(({ kind, name }) => kind !== 'operator' && name !== 'size');
  expect(names.map(({ name }) => name)).toContain('myCorners');
  expect(names.filter((word) => !word.summary || !accepts(word))).toEqual([]);
});

import { addRuleInYaml, appendInYaml, editYaml, parseYaml } from './yaml-text';

const TEXT = `# For club night.
name: club # short
title: "Club"
description: >-
  Two lines
  folded.

extends: standard
rules:
  # Drawn by Ada.
  start-position:
    board:
      - '....' # north
      - '....'
      - '....' # south

  # Why: corners decide too much.
  forbid-when:early: { expression: isCorner, message: 'No' } # for now
options: [handicap,   starting-player]
`;

function edited(text, change) {
  const definition = structuredClone(parseYaml(text).definition);
  change(definition);
  const result = editYaml(text, definition);
  expect(parseYaml(result).definition).toEqual(definition);
  return result;
}

const BAN =
  "  # Why: corners decide too much.\n  forbid-when:early: { expression: isCorner, message: 'No' } # for now\n";

test.each([
  ['a name', (d) => (d.name = 'copy'), 'name: club', 'name: copy'],
  ['quoted text', (d) => (d.title = 'Night'), '"Club"', '"Night"'],
  ['folded text', (d) => (d.description = 'One.'), 'Two lines\n  folded.', 'One.'],
  ['text of two lines', (d) => (d.name = 'a\nb'), 'club # short', '|- # short\n  a\n  b'],
  ['a row', (d) => (d.rules['start-position'].board[0] = 'X...'), "'....' # north", "'X...' # north"],
  ['a new row', (d) => d.rules['start-position'].board.push('XO..'), '# south\n', "# south\n      - 'XO..'\n"],
  ['a field between braces', (d) => (d.rules['forbid-when:early'].expression = 'a, b'), 'isCorner', "'a, b'"],
  ['a dropped field', (d) => delete d.rules['forbid-when:early'].message, ", message: 'No'", ''],
  ['an emptied field', (d) => delete d.name, 'name: club # short', '# short'],
  ['a new option', (d) => d.options.push('komi'), 'player]', 'player, komi]'],
  ['a second parent', (d) => (d.extends = ['standard', 'wall']), 'standard', '[standard, wall]'],
  ['a dropped rule', (d) => delete d.rules['forbid-when:early'], `\n${BAN}`, '\n'],
  ['a new rule', (d) => (d.rules.komi = { discs: 2 }), '# for now\n', '# for now\n\n  komi:\n    discs: 2\n'],
  [
    'a label',
    (d) => (d.rules = { 'start-position': d.rules['start-position'], 'forbid-when:x': d.rules['forbid-when:early'] }),
    ':early',
    ':x',
  ],
])('an edit of %s changes nothing else', (_, change, from, to) => {
  expect(edited(TEXT, change)).toBe(TEXT.replace(from, to));
});

test('a value that an alias or a merge shares changes in one place only', () => {
  const text = 'rules:\n  a: &x { n: 1, m: 2 } # one\n  b: *x # two\n  c:\n    <<: *x # three\n';
  expect(edited(text, (d) => (d.rules.c.n = 3))).toBe(`${text}    n: 3\n`);
  expect(edited(text, (d) => (d.rules.b.n = 3))).toBe(text.replace('*x # two', '{ n: 3, m: 2 } # two'));
  expect(edited(text, (d) => delete d.rules.a)).toContain('b: { n: 1, m: 2 } # two');
  expect(edited(text, (d) => delete d.rules.c.n)).toContain('b: *x # two\n  c:\n    # three\n    m: 2\n');
});

test('what is only for an editor is no part of the definition, and stays in the text', () => {
  const text = '---\n$schema: ./variant.json\nextends: standard\nrules:\n  # komi: {}\n---\n';
  expect(parseYaml(text).definition).toEqual({ extends: 'standard' });
  expect(edited(text, (d) => (d.name = 'a'))).toBe(text.replace('extends', 'name: a\nextends'));
  expect(edited(text, (d) => (d.rules = { pie: {} }))).toBe(text.replace('rules:', 'rules:\n  pie: {}'));
});

test('JSON stays JSON', () => {
  const text = '{\n  "name": "a",\n  "extends": "mini"\n}\n';
  expect(edited(text, (d) => (d.options = ['komi']))).toBe(text.replace('"mini"', '"mini",\n  "options": ["komi"]'));
});

test('an item is appended to a list, which is made if need be', () => {
  const text = 'rules:\n  rule:a:\n    summary: A # note\n\n# The end.\n';
  const path = ['rules', 'rule:a', 'examples'];
  const once = appendInYaml(text, path, { moves: ['d3', 'pass'], refused: true });
  const twice = appendInYaml(once, path, { moves: ['wall a1'], then: { hole: ['a1'] } });
  const added =
    '    examples:\n      - { moves: [d3, pass], refused: true }\n      - { moves: [wall a1], then: { hole: [a1] } }\n';
  expect(twice).toBe(text.replace('note\n', `note\n${added}`));
});

test.each([
  ['its value', '    # Why.\n    summary: B # short\n', '  rule:b:\n    # Why.\n    summary: B # short\n'],
  ['a pair', '# Why.\nrule:old:\n  summary: B # short\n', '  # Why.\n  rule:b:\n    summary: B # short\n'],
])('a rule is added with its comments, given %s', (_, rule, added) => {
  expect(addRuleInYaml('extends: mini # top\n', 'rule:b', rule)).toBe(`extends: mini # top\nrules:\n${added}`);
  expect(addRuleInYaml(TEXT, 'rule:b', rule)).toBe(TEXT.replace('options:', `\n${added}options:`));
});

it.each(['!isCorner && isEdge', '! isCorner', '!!isCorner', '!(isCorner) && isEdge'])(
  'takes no definition from a text in which YAML would drop the start of %s',
  (expression) => {
    expect(parseYaml(`when: ${expression}\n`)).toMatchObject({
      definition: null,
      errors: [{ message: expect.stringContaining('single quotes') }],
    });
    expect(parseYaml(`when: '${expression}'\n`).definition).toEqual({ when: expression });
  },
);

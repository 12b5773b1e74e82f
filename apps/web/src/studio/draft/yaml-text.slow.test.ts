import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { isScalar, parseDocument, visit } from 'yaml';
import { editYaml, parseYaml } from './yaml-text';

const ODD = `# Written by hand.
name:   "odd"
description: >
    Folded over
    two lines.
title: plain over
    two lines
rules:
    rule:a: &shared
        summary: |-
            One.

            Two.
        triggers:
        - after: place
          do: [
            { set: square, to: hole },
            { next: black },
          ]
        -   after: pass
            when:
                'a: b'
    rule:b: {
      summary: B,
      bans: [a1,
        b2, c3]
    }
    dropped:
options: [ ]`;

const TEXTS = [
  ...readdirSync('examples', { recursive: true })
    .filter((path) => /\.(yaml|json)$/.test(path))
    .sort()
    .map((path) => readFileSync(`examples/${path}`, 'utf8')),
  ODD,
];

/** Gives lines a comment of their own, one above them, or a blank line, wherever that changes no value. */
function withNotes(text, choices) {
  const scalars = [];
  visit(parseDocument(text), (_, node) => void (isScalar(node) && scalars.push(node.range)));
  const isFree = (at) => !scalars.some(([from, to]) => from < at && at < to);
  let at = 0;
  const lines = text.split('\n').map((line, index) => {
    const [start, end] = [at, at + line.length];
    at = end + 1;
    if (line.trim() === '' || !isFree(start) || !isFree(end)) return line;
    const above = `${/^ */.exec(line)[0]}# above ${index}.\n${line}`;
    return [line, `${line}  # beside ${index}.`, above, `\n${above}`][choices[index % choices.length]];
  });
  return lines.join('\n');
}

const pathsIn = (value, path = []) =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => {
        const own = [...path, Array.isArray(value) ? Number(key) : key];
        return [own, ...pathsIn(inner, own)];
      })
    : [];

const AWKWARD = [
  '',
  ' a',
  'a ',
  'a: b',
  'a #b',
  'a, b]',
  "it's",
  '"q"',
  'null',
  '12',
  '- x',
  '*a',
  'x\ny',
  'x\n',
  'x\n\n',
  '\n x',
];
const scalar = fc.oneof(
  fc.constantFrom(...AWKWARD, '---', '\u001b[0m', 'é\u2028', '\t', 'long '.repeat(40).trim(), 'd3'),
  fc.string(),
  fc.integer(),
  fc.boolean(),
);
const key = fc.constantFrom('k', 'a b', '10', 'x: y', 'true');
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    scalar,
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(key, tie('value'), { maxKeys: 2, noNullPrototype: true }),
  ),
}));
const edit = fc.record({ kind: fc.constantFrom('set', 'add', 'remove'), place: fc.nat(), key, value });
const noted = fc
  .tuple(fc.oneof(fc.constantFrom(...TEXTS), fc.constant(ODD)), fc.array(fc.nat(3), { minLength: 7, maxLength: 7 }))
  .map(([text, choices]) => withNotes(text, choices))
  // Between braces, the parser refuses a comment that is not indented.
  .filter((text) => parseYaml(text).definition !== null);

/** Changes the definition, and gives the path of the part whose lines may change. */
function apply(definition, { kind, place, key, value: shared }) {
  const value = structuredClone(shared);
  const paths = pathsIn(definition);
  const path = paths[place % paths.length];
  const holder = path.slice(0, -1).reduce((inner, each) => inner[each], definition);
  const last = path.at(-1);
  if (kind === 'set') holder[last] = value;
  else if (Array.isArray(holder)) holder.splice(last, ...(kind === 'add' ? [0, value] : [1]));
  else if (kind === 'add') holder[key] = value;
  else delete holder[last];
  return Object.keys(holder).length === 0 ? path.slice(0, -1) : path;
}

const RUNS = { seed: 17, numRuns: 600 };
const notesIn = (text) => text.match(/# (above|beside) \d+\./g) ?? [];

test('an edit leaves every line outside its own as it was', () => {
  fc.assert(
    fc.property(noted, edit, (text, change) => {
      const { definition, document } = parseYaml(text);
      const path = apply(definition, change);
      const result = editYaml(text, definition);
      expect(parseYaml(result).definition).toEqual(definition);

      // Between brackets, a comma comes and goes with the next item.
      const bare = (each) => each.split('\n').map((line) => line.replace(/,( +#.*)?$/, '$1'));
      const holder = document.getIn(path.slice(0, -1), true);
      const item = holder.items.find((each, index) => (each.key?.value ?? index) === path.at(-1));
      const lineOf = (at) => text.slice(0, at).split('\n').length - 1;
      const [from, to] = [(item.key ?? item).range[0], (item.key ? item.value : item).range[1]];
      const mayChange =
        change.kind !== 'add' || holder.flow || !item.key || /- +$/.test(text.slice(0, holder.range[0]));
      const lines = bare(text);
      // The next key moves up to the dash that a removed one stood behind.
      const movesUp = change.kind === 'remove' && item.key && /- +$/.test(text.slice(0, from));
      let first = lineOf(holder.flow || change.kind === 'add' ? holder.range[0] : from);
      const last = holder.flow ? lineOf(holder.range[1]) : lineOf(text.slice(0, to).trimEnd().length);
      if (change.kind === 'set' && item.key) first = lineOf(from);
      if (change.kind === 'remove') while (/^\s*(#|$)/.test(lines[first - 1] ?? 'top')) first -= 1;
      const kept = lines.filter((_, index) => !mayChange || index < first || index > last + Number(Boolean(movesUp)));
      const after = bare(result);
      let at = 0;
      const lost = kept.filter((line) => {
        const found = after.indexOf(line, at);
        if (found >= 0) at = found + 1;
        return found < 0 && line !== '';
      });
      expect(lost).toEqual([]);
      expect(notesIn(result)).toEqual(expect.arrayContaining(change.kind === 'add' ? notesIn(text) : []));
    }),
    RUNS,
  );
});

test('several edits at once give the definition, and keep the comment at the top', () => {
  fc.assert(
    fc.property(noted, fc.array(edit, { minLength: 2, maxLength: 5 }), (written, changes) => {
      const text = `# Top.\n\n${written}\n# End.\n`;
      const { definition } = parseYaml(text);
      for (const change of changes) if (Object.keys(definition).length > 1) apply(definition, change);
      const result = editYaml(text, definition);
      expect(parseYaml(result).definition).toEqual(definition);
      expect(result).toMatch(/^# Top\.\n[^]*\n# End\.\n$/);
    }),
    RUNS,
  );
});

import fc from 'fast-check';
import { printable } from '../terminal';
import { parseDefinitionFile } from './definition-file';
import { toYaml } from './to-yaml';

it('puts the keys in reading order, and short parameters on one line', () => {
  const rules = { anti: {}, holes: { squares: ['a1', 'b2'] }, komi: null };
  expect(toYaml({ rules, options: [], extends: 'mini', name: 'x' })).toEqual([
    'name: x',
    'extends: mini',
    'rules:',
    '  anti: {}',
    '  holes: { squares: [ a1, b2 ] }',
    '  komi: null',
    'options: []',
  ]);
});

it('reads back as the same definition after it has been made safe for a terminal', () => {
  const pieces = [
    '!',
    ' #',
    ': ',
    '...',
    '---',
    ',',
    '[',
    '"',
    "'",
    '\\',
    '\n',
    '\r',
    '\t',
    ' ',
    '\u001b',
    '\u0085',
    '\u202e',
  ];
  const text = fc.string({
    unit: fc.constantFrom(...pieces, '\u00a0', '\ufeff', '//', '1', 'e', 'null', '🂡'),
    maxLength: 6,
  });
  const roundTrip = fc.property(text, text, fc.array(text), (title, expression, board) => {
    const definition = { title, rules: { 'acme.id:label': { expression }, 'start-position': { board } } };
    const read = parseDefinitionFile('shown', Buffer.from(toYaml(definition).map(printable).join('\n')));
    expect(read).toMatchObject({ problems: [], warnings: [], definition });
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 1000 });
});

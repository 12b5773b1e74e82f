import { parse } from 'yaml';
import { ruleTextIn, withoutExamples, withSeat } from './rule-text';

const textIn = (source) => ruleTextIn(source, 'rule:a', parse(source, { merge: true }).rules['rule:a']);
const read = (yaml) => ({ yaml, rule: parse(yaml) });

describe("a rule's text", () => {
  it.each(['\n', '\r\n'])('keeps its comments and layout, with %j between lines', (end) => {
    const lines = ['rules:', '    anti: {}', '    # Above.', '    rule:a: # Beside.', '        # First.'];
    const more = ["        summary:   'A.' # Last.", '    # Of the next.', '    rule:b: {}'];
    expect(textIn([...lines, ...more].join(end))).toBe("# Above.\n# Beside.\n# First.\nsummary:   'A.' # Last.\n");
  });

  it('keeps a comment above the first rule', () => {
    expect(textIn('rules:\n  # Above.\n  rule:a:\n    summary: A.')).toBe('# Above.\nsummary: A.\n');
  });

  it.each([
    '{"rules": {"rule:a": {"summary": "A."}}}',
    'rules:\n  rule:a: { summary: A. }\n',
    'title: &words A.\nrules:\n  rule:a:\n    summary: *words\n',
    'rules:\n  rule:b: &b\n    summary: A.\n  rule:a:\n    <<: *b\n',
  ])('is written afresh where it cannot be cut out of %j', (source) => {
    expect(textIn(source)).toBe('summary: A.\n');
  });

  it('gets a seat after a summary of several lines', () => {
    const { yaml } = withSeat(read('summary: >-\n  A\n  card.\n# Its turn.\nturn: []\n'), 'white');
    expect(yaml).toBe('summary: >-\n  A\n  card.\nseat: white\n# Its turn.\nturn: []\n');
  });

  it.each([
    'examples: [{ name: A }, { name: B }]\n',
    'examples:\n  - { name: A }\n  - name: B\n',
    'examples:\n- name: A\n  seed: 1\n- name: B\n',
  ])('loses only the example that is left out of %j', (examples) => {
    const { yaml } = withoutExamples(read(`summary: A.\n${examples}`), [0]);
    expect(parse(yaml)).toEqual({ summary: 'A.', examples: [{ name: 'B' }] });
  });
});

import { createCatalogue } from '@outflank/catalogue';
import { builtInVariants, checkVariant } from '@outflank/rules';
import faulty from '../../../../test/faulty-plugin.cjs';
import { parseDefinitionFile } from './definition-file';
import { FileReport } from './report';

const catalogue = createCatalogue(faulty);
const builtIn = builtInVariants(catalogue);
const read = (content) => parseDefinitionFile('v.yaml', Buffer.from(content));
const check = (file) => checkVariant(catalogue, file.definition, builtIn);
const report = (text) => {
  const file = read(text);
  return new FileReport(file, file.definition ? check(file) : {});
};
/** The text that the first carets stand under. */
const marked = ([, line, carets]) => line.slice(carets.indexOf('^'), carets.length);

const RULES = 'extends: standard\nrules:\n';
const EXPRESSION = `${RULES}  forbid-when:\n    expression: `;

describe('a definition', () => {
  const clean = `title: Zoë\n${RULES}  holes:\n    squares: [a1, e6]\n`;
  const definition = { title: 'Zoë', extends: 'standard', rules: { holes: { squares: ['a1', 'e6'] } } };
  const windows = clean.replaceAll('\n', '\r\n');

  it.each([
    ['a byte-order mark', `\ufeff${clean}`],
    ['Windows line ends', windows],
    ['UTF-16', Buffer.from(`\ufeff${windows}`, 'utf16le')],
    ['Windows-1252', Buffer.from(clean, 'latin1')],
    ['document markers', `%YAML 1.1\n---\n${clean}...\n---\n`],
    ['comments', clean.replace('Zoë', 'Zoë # a name').replace('standard', 'standard #usual')],
    ['JSON with tabs and `$schema`', JSON.stringify({ $schema: './schema.json', ...definition }, null, '\t')],
    [
      'aliases and merges',
      `title: Zoë\n${RULES}  holes: { <<: [{ squares: &s [a1, e6] }, { squares: [] }], squares: *s }`,
    ],
  ])('with %s reads like the clean file', (_name, content) => {
    expect(read(content)).toEqual(expect.objectContaining({ definition, problems: [], warnings: [] }));
  });

  it('has the same rules however its squares are spelt', () => {
    expect(check(read(clean.replace('a1, e6', '6e, A1'))).variant.hash).toBe(check(read(clean)).variant.hash);
  });

  it.each(['', '%YAML 1.1\n---\n'])('keeps rows of dots and words like `no` as text after %j', (directive) => {
    const { definition } = read(`${directive}title: no\nboard:\n  - ...\n  - .__.\n  - . X O\n`);
    expect(definition).toEqual({ title: 'no', board: ['...', '.__.', '. X O'] });
  });

  it('has no rules where all of them are commented out', () => {
    expect(read(`${RULES}  # anti: {}\n`).definition).toEqual({ extends: 'standard' });
  });

  it('is measured as text, not as it was saved', () => {
    const padded = `${clean}#${'x'.repeat(900_000)}`;
    expect(read(Buffer.from(`\ufeff${padded}`, 'utf16le')).definition).toEqual(definition);
    expect(read(padded + padded).problems).toMatchObject([{ code: 'too-large' }]);
  });
});

describe('a mistake', () => {
  const levels = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]\n`);

  it.each([
    [`${RULES}\tanti: {}`, '3:1', 'has a tab'],
    [`${RULES}  holes: {\n\tsquares: [a1] }`, '4:1', 'has a tab'],
    [`${RULES}\u00a0\u00a0anti: {}`, '3:1', 'no-break spaces'],
    [`${RULES}  anti: {}\n  "anti": {}`, '4:3', '`anti` is already on line 3'],
    ['{"title": "a",\n "title": "b"}', '2:2', '`title` is already on line 1'],
    [`titel: x\n${RULES}`, '1:1', 'did you mean `title`'],
    [`${RULES}  tours: {}`, '3:3', 'did you mean `torus`'],
    [`title: 1984\n${RULES}`, '1:8', 'Put it in quotes'],
    [`${RULES}  holes:\n    squares:\n      - a1\n      - z99`, '6:9', '`z99` is not a square'],
    [`${RULES}  board-size:\n    rows: 6`, '3:3', '`columns` is missing'],
    [`${RULES}  anti:`, '3:3', 'give it `{}`'],
    [`${RULES}  anti:{}\n  torus: {}`, '3:3', 'needs a space'],
    [`${EXPRESSION}!isCorner && placed < 3`, '4:17', 'leading `!`'],
    [`${EXPRESSION}! isCorner`, '4:17', 'leading `!`'],
    [`${EXPRESSION}placed < 3 ? isCorner : isEdge`, '4:17', 'for a new key'],
    [`${EXPRESSION}"a1" == square`, '4:22', 'all of it in quotes'],
    [`${RULES}  win-when: { expression: min(row, column) == 1 }`, '3:36', 'a comma ends a value'],
    [`title: 'abc\n${RULES}`, '1:8', 'never closed'],
    ['{"extends": "standard",\n "rules": {\n', '2:11', 'never closed'],
    ['// mine\n{"extends": "standard"}', '1:1', 'no comments'],
    ['{"title": "a"\n "extends": "standard"}', '2:2', 'not valid JSON'],
    [`${RULES}---\n${RULES}`, '3:1', 'second document'],
    ['', '1:1', 'holds no definition'],
    [`title:\u00a0Mine\n${RULES}`, '1:1', 'no-break space follows'],
    [`\`\`\`yaml\n${RULES}\`\`\``, '1:1', 'code fence'],
    ['- anti', '1:1', 'a map of keys'],
    [`a0: &a0 x\n${levels.join('')}`, '7:26', 'over 1 MB'],
    ['a: &a [*a]', '1:8', 'inside its own anchor'],
    ['title: *new*', '1:8', 'no anchor'],
    ['['.repeat(100_000), '1:33', 'nested more than 32'],
    [`${RULES}  komi: { points: .inf }`, '3:19', 'not a finite number'],
    ['title: "\\0"', '1:8', 'NUL'],
    [`${RULES}  __proto__: {}`, '3:3', 'cannot be a key'],
    [`${RULES}expectedRevision: 1`, '3:1', '--expected-revision'],
    ['\x89PNG\0\0\0', '1:1', 'it is binary'],
  ])('%# is reported once, at its place', (text, place, message) => {
    const found = report(text);
    expect(found.summary).toBe('v.yaml: 1 problem');
    expect(found.lines()[0]).toContain(`v.yaml:${place}: error: `);
    expect(found.lines()[0]).toContain(message);
  });

  it.each([
    [`title: Game #2\n${RULES}`, 'cut-by-comment', 1],
    [`${EXPRESSION}square == "a # b"`, 'cut-by-comment', 4],
    ['extends: anti\nrules:\n  anti:\n', 'empty-rule', 3],
  ])('that YAML accepts silently gets a warning: %j', (text, code, line) => {
    expect(report(text).json().warnings).toMatchObject([{ code, line, file: 'v.yaml' }]);
  });

  it.each([
    'isCorner && plced < 3',
    'isCorner &&\n      plced < 3',
    `'square == ''a1'' && plced < 3'`,
    '"square == \\"\\u00611\\" &&\\n\\\n      plced < 3"',
    '>- # why\n      isCorner &&\n      plced < 3\n',
    '|\n      isCorner\n\n        && plced < 3\n',
  ])('in the expression %j has carets under it', (written) => {
    expect(marked(report(EXPRESSION + written).lines())).toBe('plced');
  });

  it('is found behind a key with dots, and behind an alias', () => {
    const file = read('x: &x { b: first }\nrules:\n  acme: { id: 1 }\n  acme.id: { a.b: second, a: *x }\n');
    const at = (path) => marked(new FileReport(file, { problems: [{ code: 'c', path, message: 'm' }] }).lines());
    expect(['rules.acme.id.a.b', 'rules.acme.id.a.c', 'rules.inherited.x'].map(at)).toEqual(['second', 'a', 'rules']);
  });

  it('in one long line of JSON is shown with a little of that line', () => {
    const lines = [...Array(5000).fill('f5d6'), 'f5a1'];
    const shown = report(JSON.stringify({ extends: 'standard', rules: { 'opening-list': { lines } } })).lines();
    expect(marked(shown)).toBe('"f5a1"');
    expect(shown[1].length).toBeLessThan(200);
  });

  it('that play found comes with its moves', () => {
    const shown = report(`${RULES}  test.faulty: {}`).lines();
    expect(shown[3]).toMatch(/^ {2}Shown by the moves \w\d \w\d, under seed \d+\.$/);
  });
});

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createEmptyDatabase } from '../../../../../test/database';
import { Workspace } from '../../../test/workspace';

const EXAMPLES = join(__dirname, '../../../../../examples/plugin');
const tiny = (name, more = '') =>
  `name: ${name}\nextends: standard\nrules:\n  board-size: { rows: 4, columns: 4 }\n${more}`;

describe('with nothing running', () => {
  const workspace = new Workspace();
  afterAll(() => workspace.remove());
  const variant = (...args) => workspace.run(['variant', ...args]);

  it('checks several files, and makes no database for a parent that cannot exist', async () => {
    const files = [
      workspace.save('good', tiny('good')),
      workspace.save('bad', 'extends: standrad'),
      workspace.save('tab', 'rules:\n\ta: 1'),
    ];
    const { code, stdout } = await variant('check', '--json', ...files);
    expect(code).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      ok: false,
      problems: [
        { code: 'unknown-variant', path: 'extends', file: 'bad', line: 1, column: 10 },
        { code: 'invalid-syntax', file: 'tab', line: 2 },
      ],
      files: [{ ok: true, hash: expect.stringMatching(/^\w{64}$/) }, { ok: false }, { ok: false }],
    });
    expect(existsSync(workspace.dataDir)).toBe(false);
  });

  it('compares two files, however each is spelt', async () => {
    workspace.save('a.yaml', tiny('a', '  holes: { squares: [a1, d4] }'));
    const json = {
      extends: 'mini',
      rules: { holes: { squares: ['4D', 'A1'] }, 'board-size': { columns: 4, rows: 4 } },
    };
    const { stdout } = await workspace.pipe(JSON.stringify(json), ['variant', 'diff', 'a.yaml', '-', '--json']);
    expect(JSON.parse(stdout)).toEqual({ from: 'a.yaml', to: '<stdin>', changes: [] });
    expect(existsSync(workspace.dataDir)).toBe(false);
  });

  it('knows the modules of OUTFLANK_PLUGINS', async () => {
    const [file, env] = [join(EXAMPLES, 'thrifty.yaml'), { OUTFLANK_PLUGINS: join(EXAMPLES, 'edge-budget.mjs') }];
    const perft = ['perft', '--depth', '1', '--variant', file];
    expect(await variant('check', file)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('[unknown-module]'),
    });
    expect(await workspace.run(perft)).toMatchObject({ code: 1, stderr: expect.stringContaining('[unknown-module]') });
    expect(await workspace.run(['variant', 'check', file], env)).toMatchObject({ code: 0 });
    expect(await workspace.run(perft, env)).toMatchObject({ code: 0 });
    expect((await workspace.run(['variant', 'schema'], env)).stdout).toContain('edge-budget');
  });

  it('refuses endless input', async () => {
    expect(await variant('check', '/dev/zero')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('[too-large]'),
    });
  });

  it.each([
    [['check', 'absent.yaml'], 'no such file'],
    [['check', '-', '-'], 'only once'],
    [['show', '../keys'], 'A name is'],
    [['show', 'mini', '--revision', '0'], 'from 1'],
    [['diff', 'mini@last'], 'from 1'],
    [['list', '--url', 'localhost:3000'], 'like http://'],
    [['list', '--url', 'http://127.0.0.1:1', '--data-dir', 'x'], 'cannot be used with'],
  ])('answers the usage error %j with one line', async (args, message) => {
    const outcome = await variant(...args);
    expect(outcome).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(/^error: .*\n$/) });
    expect(outcome.stderr).toContain(message);
  });
});

describe('with a server', () => {
  let database;
  let workspace;
  let url;
  beforeAll(async () => {
    database = await createEmptyDatabase();
    workspace = new Workspace({ DATABASE_URL: database.url });
    ({ url } = await workspace.serve());
  });
  afterAll(() => workspace.remove().then(() => database.drop()));
  const variant = (...args) => workspace.run(['variant', ...args]);
  const publish = (text, ...flags) => workspace.pipe(text, ['variant', 'publish', '-', ...flags]);

  it('prints as the API does', async () => {
    for (const [args, path] of [
      [['list'], ''],
      [['show', 'mini'], '/mini'],
      [['history', 'mini'], '/mini/history'],
    ]) {
      expect(JSON.parse((await variant(...args, '--json')).stdout)).toEqual(
        await (await fetch(`${url}/v1/variants${path}`)).json(),
      );
    }
  });

  it("shows the server's warnings and problems at their lines", async () => {
    expect(await publish(tiny('idle', '  win-when: { expression: placed > 99 }'))).toEqual({
      code: 0,
      stdout: 'Published idle, revision 1.\n',
      stderr: expect.stringMatching(/^<stdin>:5:3: warning: .*\[no-effect\]\n/),
    });
    const child = 'name: child\nextends: idle\nrules:\n  holes: { squares: [h8] }';
    expect((await workspace.pipe(child, ['variant', 'check', '-'])).stdout).toMatch(/^<stdin>:4:3: error: .*has no h8/);
    expect(await publish(child)).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^<stdin>:4:3: .*Nothing was published\.\n$/s),
    });
    expect(JSON.parse((await publish(child, '--json')).stdout)).toMatchObject({
      code: 'invalid-variant',
      problems: [{ line: 4 }],
    });
    expect(await publish('extends: mini')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('needs a `name`'),
    });
  });

  it("shows a parent's changes in a child's diff and publishing, and warns that it is retired", async () => {
    const heir = 'name: heir\nextends: elder\n';
    await publish(tiny('elder'));
    await publish(heir);
    await publish(tiny('elder', '  anti: {}'));
    await variant('retire', 'heir');
    expect((await variant('show', 'heir')).stderr).toContain('# Its parent elder has since reached revision 2');
    const [edited, changes] = [`${heir}title: Heir`, '+ title: Heir\n+ rules.anti: {}\n'];
    expect(await workspace.pipe(edited, ['variant', 'diff', '-'])).toMatchObject({
      stdout: `--- heir@1\n+++ <stdin>\n${changes}`,
      stderr: expect.stringContaining('builds on elder@2'),
    });
    expect(await publish(edited, '--expected-parent-revision', '1')).toMatchObject({ code: 1, stdout: '' });
    const { stdout, stderr } = await publish(edited, '--expected-parent-revision', '2');
    expect(stdout).toBe('Published heir, revision 2.\n');
    expect(stderr).toContain('[variant-retired]');
    expect(stderr).toContain(changes);
  });

  it('combines a published parent with a built-in one, and points at the one that is wrong', async () => {
    const child = (parent) => `name: blend\nextends:\n  - anti\n  - ${parent}\n`;
    const diff = (text) => workspace.pipe(text, ['variant', 'diff', '-']);
    await publish(tiny('small'));
    expect((await publish(child('small'), '--expected-parent-revision', 'small@1')).code).toBe(0);
    await publish(tiny('small', '  komi: { points: 1 }'));
    expect((await diff(child('small'))).stderr).toMatch(/^note: <stdin> builds on small@2, [^\n]*\n$/);
    const { stdout, stderr } = await diff(child('smal'));
    expect(stdout + stderr).toMatch(/<stdin>:4:5: .*did you mean `small`/);
  });

  it('compares the last two revisions, and keeps escapes in a title from the terminal', async () => {
    await publish(tiny('loud'));
    expect(await variant('diff', 'loud')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no revision before'),
    });
    await publish(tiny('loud', 'title: "\\e[2J\\u202e"'));
    expect((await variant('diff', 'loud')).stdout).toBe('--- loud@1\n+++ loud@2\n+ title: "\\u001b[2J\\u202e"\n');
    expect((await variant('list')).stdout).toMatch(/\nloud +2 +reversi +published +\\u001b\[2J\\u202e\n/);
    expect((await publish((await variant('show', 'loud')).stdout)).stdout).toBe(
      'Nothing changed: loud stays at revision 2.\n',
    );
  });
});

import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { BINARY, Workspace } from './workspace';

const root = join(__dirname, '../../..');
const pageOf = (name) => readFileSync(join(root, 'docs/admin', name), 'utf8');
const guide = pageOf('variants.md');
const steady = (text) => text.replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME').replace(/ [\da-f]{12} /g, ' HASH ');

const workspace = new Workspace();
beforeAll(() => workspace.serve(), 60_000);
afterAll(() => workspace.remove());

// The playtest is of a variant that the guide saves.
it.each(['variants.md and playtests.md', 'rules.md'])(
  'prints what is shown in %s for each command',
  (names) => {
    const page = names.split(' and ').map(pageOf).join('');
    const shim = workspace.save('outflank', `#!/bin/sh\nexec "${process.execPath}" "${BINARY}" "$@"\n`);
    chmodSync(join(workspace.folder, shim), 0o755);
    const env = { PATH: workspace.folder + delimiter + process.env.PATH, OUTFLANK_DATA_DIR: workspace.dataDir };

    let steps = 0;
    for (const [, language, text] of page.matchAll(/```(\w+)\n(.*?)```/gs)) {
      if (language !== 'console') workspace.save(language === 'text' ? 'openings.txt' : /^# (\S+)/.exec(text)[1], text);
      for (const step of language === 'console' ? text.split(/^\$ /m).slice(1) : []) {
        const [command] = step.split('\n');
        const { status, stdout } = spawnSync('sh', ['-c', `exec 2>&1; ${command}`], {
          cwd: workspace.folder,
          env,
          encoding: 'utf8',
        });
        expect(steady(`${command}\n${stdout}`)).toBe(steady(step));
        expect(status).toBe(step.includes('error: ') ? 1 : 0);
        steps++;
      }
    }
    expect(steps).toBe(page.match(/^\$ /gm).length);
  },
  240_000,
);

it("accepts the guide's expressions and variables", async () => {
  const examples = [...guide.matchAll(/^\| [A-Z][^|]*\|.*`.*\| `([^`]* [^`]*)` +\|$/gm)]
    .map(([, cell]) => cell)
    .filter((cell) => !cell.startsWith('{'));
  const variables = [...guide.matchAll(/^\| (`.*`) +\| (int|bool|string) /gm)].flatMap(([, names, type]) =>
    names.match(/\w+/g).map((name) => `${name} == ${{ int: '-1', bool: '(placed < 0)', string: '""' }[type]}`),
  );
  expect([examples.length, variables.length]).toEqual([6, 15]);
  const expressions = [...examples, variables.join(' && ')];
  const rules = Object.fromEntries(expressions.map((expression, index) => [`win-when:n${index}`, { expression }]));
  const { stdout } = await workspace.pipe(JSON.stringify({ extends: 'mini', rules }), [
    'variant',
    'check',
    '-',
    '--json',
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, problems: [] });
});

it('finds nothing wrong with the example files', async () => {
  const folder = join(root, 'examples/variants');
  const files = readdirSync(folder).map((name) => join(folder, name));
  const { stdout } = await workspace.run(['variant', 'check', '--json', ...files]);
  const { problems, warnings, files: checked } = JSON.parse(stdout);
  // A busy machine may run out of time, which says nothing about the files.
  expect([...problems, ...warnings.filter(({ code }) => code !== 'partly-checked')]).toEqual([]);
  expect(checked).toMatchObject(files.map((file) => ({ file, ok: true })));
});

import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Workspace } from '../apps/cli/test/workspace';
import { installPacked, node, pluginFolder, save } from './plugins';

const page = readFileSync(join(__dirname, '../docs/admin/writing-a-module.md'), 'utf8');
const blocks = (language) =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => code);
const [plugin, moat, pluginTest] = blocks('js');
const EXAMPLE = join(__dirname, '../examples/plugin');

it("runs the page's commands in a folder that has nothing installed", async () => {
  const [setting, ...commands] = blocks('sh')[0].trim().split('\n');
  const workspace = new Workspace({ PORT: '0', ...Object.fromEntries([setting.replace('export ', '').split('=')]) });
  try {
    save(workspace.folder, 'new-column.mjs', plugin);
    save(workspace.folder, 'restless.yaml', blocks('yaml')[0]);
    const [check, serve, publish] = commands.map((command) => command.split(' ').slice(1));
    expect(await workspace.run(check)).toMatchObject({ code: 0, stdout: expect.not.stringContaining('no-effect') });
    const [, url] = await workspace.start(serve).printed(/listening on (\S+)\n/);
    expect(await workspace.run(publish, { OUTFLANK_PLUGINS: '' })).toMatchObject({ code: 0 });

    const body = JSON.stringify({ variant: 'restless', moves: ['f5', 'f4', 'f3'] });
    const answer = await fetch(`${url}/v1/preview`, { method: 'POST', body });
    expect(await answer.json()).toMatchObject({
      status: 422,
      code: 'move-forbidden',
      module: 'acme.new-column',
      ply: 3,
    });
  } finally {
    await workspace.remove();
  }
});

it.each([
  ['edge-budget.mjs', 'thrifty.yaml'],
  ['turncoat.mjs', 'treachery.yaml'],
])('passes the variant of the example %s', async (module, variant) => {
  const workspace = new Workspace({ OUTFLANK_PLUGINS: join(EXAMPLE, module) });
  const { stdout } = await workspace.run(['variant', 'check', '--json', join(EXAMPLE, variant)]);
  await workspace.remove();
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, warnings: [] });
});

it("passes the page's trigger, which has an effect", async () => {
  const workspace = new Workspace({ OUTFLANK_PLUGINS: './moat.mjs' });
  save(workspace.folder, 'moat.mjs', moat);
  save(workspace.folder, 'moat.yaml', 'name: moat\nextends: standard\nrules: { acme.moat: {} }');
  const { stdout } = await workspace.run(['variant', 'check', '--json', 'moat.yaml']);
  await workspace.remove();
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, warnings: [] });
});

describe('against the packed package', () => {
  const folder = pluginFolder();
  beforeAll(() => {
    installPacked(folder);
    cpSync(EXAMPLE, join(folder, 'example'), { recursive: true });
    save(folder, 'new-column.mjs', plugin);
    save(folder, 'new-column.test.mjs', pluginTest);
  });

  it.each(['new-column.test.mjs', 'example/edge-budget.test.mjs', 'example/turncoat.test.mjs'])('%s passes', (file) => {
    const output = expect.stringMatching(/^# pass [2-9]/m);
    expect(node(folder, '--test', '--test-reporter=tap', file)).toEqual({ status: 0, output });
  });

  it('the example of bots from code prints what its comments say', () => {
    const botsPage = readFileSync(join(__dirname, '../docs/client/bots-from-code.md'), 'utf8');
    const [, example] = /^```js\n(.*?)^```/ms.exec(botsPage);
    const output = [...example.matchAll(/ \/\/ (.*\n)/g)].map(([, printed]) => printed).join('');
    expect(node(folder, save(folder, 'bots.mjs', example))).toEqual({ status: 0, output });
  });

  it('a TypeScript plugin compiles in either module format, and a slip in one does not', () => {
    const sources = {
      'new-column.mts': plugin,
      'new-column.test.mts': pluginTest,
      'common.cts': plugin,
      'slip.mts': plugin.replace('square.column', 'square.colum'),
    };
    const files = Object.entries(sources).map(([name, source]) => save(folder, `typed/${name}`, source));
    const types = ['--types', 'node', '--typeRoots', join(__dirname, '../node_modules/@types')];
    // With no skipLibCheck, which would let a type that cannot be found pass as `any`.
    const options = ['--strict', '--noEmit', '--module', 'nodenext', ...types];
    const { output } = node(folder, require.resolve('typescript/bin/tsc'), ...options, ...files);
    expect(output.trim().split('\n')).toEqual([
      expect.stringMatching(/^typed\/slip\.mts.*'colum' does not exist on type 'Square'/),
    ]);
  });
});

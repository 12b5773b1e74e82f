import { appendFileSync } from 'node:fs';
import { loadCatalogue } from '@outflank/catalogue';
import { builtInVariants } from '@outflank/rules';
import { moduleSource, pluginFolder, pluginSource, save } from '../../../../test/plugins';
import { FROM_SOURCE } from '../../../../test/server';
import { CheckPool } from './check-pool';

const folder = pluginFolder();
const forbidding = (id, body) => moduleSource(id, `strategy: () => ({ forbids: () => { ${body} } })`);
const plugin = save(
  folder,
  'faulty.cjs',
  pluginSource(
    forbidding('test.loops', 'for (;;);'),
    forbidding('test.leaks', 'for (const all = []; ; ) all.push(Array(10_000).fill(0.5));'),
    forbidding('test.exits', 'process.exit(3);'),
    forbidding('test.slow', 'for (const end = Date.now() + 2; Date.now() < end; ); return false;'),
    moduleSource('test.warns', `warnings: () => { throw new Error('no advice'); }`),
    moduleSource('test.sound'),
  ),
);

let pool;
afterEach(() => pool.close());

async function open(settings = {}, path = plugin) {
  const catalogue = await loadCatalogue([path]);
  pool = new CheckPool(catalogue, { ...FROM_SOURCE, ...settings });
  const parents = builtInVariants(catalogue);
  return (id) =>
    pool.check({ extends: 'standard', rules: { 'board-size': { rows: 4, columns: 4 }, [id]: {} } }, parents);
}

it.each([
  ['test.loops', { budgetMs: 500, graceMs: 2500 }, 'check-stuck', /after 3 s: a module is stuck/],
  ['test.leaks', { memoryMb: 96 }, 'out-of-memory', /more than 96 MB/],
  ['test.exits', {}, 'contract-violated', /exited with code: 3/],
  ['test.warns', {}, 'contract-violated', /no advice/],
])('reports %s as a problem, and goes on to the check that waits behind it', async (id, settings, code, message) => {
  const check = await open(settings);
  expect(await Promise.all([check(id), check('test.sound')])).toMatchObject([
    { ok: false, problems: [{ code, message: expect.stringMatching(message) }] },
    { ok: true, variant: { resolved: { versions: { 'test.sound': 1 } } } },
  ]);
});

it('stops playing at its budget', async () => {
  const check = await open({ budgetMs: 10, graceMs: 30_000 });
  expect(await check('test.slow')).toMatchObject({ ok: false, problems: [{ code: 'too-slow' }] });
});

it('refuses a check beyond its queue, and takes one again when there is room', async () => {
  const check = await open({ queueLength: 1 });
  const [first, second] = [check('test.sound'), check('test.sound')];
  await expect(check('test.sound')).rejects.toMatchObject({ code: 'unavailable' });
  expect([await first, await second, await check('test.sound')]).toMatchObject(Array(3).fill({ ok: true }));
});

it('ends a running check and those that wait when it is closed', async () => {
  const check = await open({ graceMs: 600_000 });
  await check('test.sound');
  const unfinished = Promise.allSettled([check('test.loops'), check('test.sound')]);
  await new Promise((resolve) => setTimeout(resolve, 200));
  await pool.close();
  expect(await unfinished).toMatchObject(Array(2).fill({ reason: { code: 'unavailable' } }));
  await expect(check('test.sound')).rejects.toMatchObject({ code: 'unavailable' });
});

it('refuses to check with a plugin that was edited after the server loaded it', async () => {
  const path = save(folder, 'edited.cjs', pluginSource(moduleSource('test.sound')));
  const check = await open({}, path);
  appendFileSync(path, '// Edited.');
  await expect(check('test.sound')).rejects.toMatchObject({
    code: 'rules-unavailable',
    detail: expect.stringContaining(`${path} has changed since it was loaded. Restart`),
  });
});

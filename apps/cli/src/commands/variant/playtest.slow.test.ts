import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadCatalogue } from '@outflank/catalogue';
import { FAULTY_PLUGIN, moduleSource, pluginSource } from '../../../../../test/plugins';
import { ADMIN_TOKEN, startTestServer } from '../../../../../test/server';
import { Workspace } from '../../../test/workspace';

const TINY = 'extends: standard\nrules:\n  board-size: { rows: 4, columns: 4 }\n';
const QUICK = ['--games', '30', '--bot', 'random', '--seed', '9', '--json'];
const ENDLESS = ['--games', '100000', '--bot', 'random'];

const [offline, local] = [new Workspace(), new Workspace()];
let server, remote;
beforeAll(async () => {
  server = await startTestServer({ catalogue: await loadCatalogue([FAULTY_PLUGIN]) });
  remote = { OUTFLANK_URL: server.url, OUTFLANK_TOKEN: ADMIN_TOKEN };
  await server.putVariant('tiny', { extends: 'standard', rules: { 'board-size': { rows: 4, columns: 4 } } });
});
afterAll(() => Promise.all([offline.remove(), local.remove(), server.stop()]));

const playtest = (args, env = {}) => offline.run(['variant', 'playtest', ...args], env);
const jobs = async () => (await server.database.pool.query('SELECT id, status FROM jobs ORDER BY created_at')).rows;
const withoutVariant = ({ stdout }) => ({ ...JSON.parse(stdout), variant: null });

it('gives one result with nothing running, as a job, and for a variant of a stopped server', async () => {
  const here = await playtest([offline.save('tiny.yaml', TINY), ...QUICK]);
  expect(here).toMatchObject({ code: 0, stderr: '' });
  expect(existsSync(offline.dataDir)).toBe(false);

  const there = await playtest([offline.save('child.yaml', 'extends: tiny'), ...QUICK], remote);
  const { result } = await server.get(`/v1/jobs/${(await jobs()).at(-1).id}`, ADMIN_TOKEN);
  expect([JSON.parse(here.stdout), JSON.parse(there.stdout)]).toEqual([result, result]);

  await local.pipe(`name: tiny\n${TINY}`, ['variant', 'publish', '-']);
  const named = await local.run(['variant', 'playtest', 'tiny', ...QUICK]);
  expect(JSON.parse(named.stdout).variant).toMatchObject({ name: 'tiny', revision: 1 });
  expect(withoutVariant(named)).toEqual(withoutVariant(here));
}, 180_000);

it("cancels the server's job on Ctrl-C", async () => {
  const running = offline.start(['variant', 'playtest', 'tiny', ...ENDLESS], remote);
  while ((await jobs()).at(-1)?.status !== 'running') await sleep(20);
  const stderr = 'error: The playtest was cancelled by SIGINT.\n';
  expect(await running.stop('SIGINT')).toEqual({ code: 1, stdout: '', stderr });
  expect((await jobs()).at(-1).status).toBe('cancelled');
});

it('stops on Ctrl-C even while a module is stuck', async () => {
  const body = `require('node:fs').writeFileSync('stuck', ''); for (;;);`;
  const stuck = moduleSource('test.loops', `strategy: () => ({ forbids: () => { ${body} } })`);
  const file = offline.save('loops.yaml', `${TINY}  test.loops: {}\n`);
  const running = offline.start(['variant', 'playtest', file], {
    OUTFLANK_PLUGINS: `./${offline.save('loops.cjs', pluginSource(stuck))}`,
  });
  while (!existsSync(`${offline.folder}/stuck`)) await sleep(20);
  expect(await running.stop('SIGINT')).toMatchObject({ code: 1, stderr: expect.stringContaining('cancelled') });
});

it.each([
  ['here', 'standard', () => ({ OUTFLANK_PLUGINS: FAULTY_PLUGIN })],
  ['on a server', 'tiny', () => remote],
])('points at a mistake in the file, and passes on a failure, %s', async (_, parent, env) => {
  const mistake = await playtest([offline.save('mistake.yaml', `extends: ${parent}\nrules:\n  tours: {}\n`)], env());
  expect(mistake).toMatchObject({ code: 1, stderr: expect.stringMatching(/^mistake.yaml:3:3: error: .*`torus`/) });
  const rules = 'rules:\n  test.faulty: {}\n';
  const fails = await playtest([offline.save('fails.yaml', `extends: ${parent}\n${rules}`), ...QUICK], env());
  expect([fails.code, JSON.parse(fails.stdout).code]).toEqual([1, 'contract-violated']);
});

it.each([
  [['mini', '--games', '0'], 2, /from 1 to 100000/],
  [['mini', '--seed', '1.5'], 2, /whole number/],
  [['mini', '--bot', 'gready'], 1, /did you mean `greedy`/],
  [['minni'], 1, /no file or variant `minni`; did you mean `mini`/],
])('refuses %j', async (args, code, message) => {
  expect(await playtest(args)).toEqual({ code, stdout: '', stderr: expect.stringMatching(message) });
});

import { existsSync } from 'node:fs';
import { copiesOf, until } from '../../../../../test/games';
import { moduleSource, pluginSource } from '../../../../../test/plugins';
import { Workspace } from '../../../test/workspace';

const KOMI = 'extends: standard\nrules:\n  komi: { points: 13 }\n';
const BAN = 'extends: standard\nrules:\n  forbid-when: { expression: square == "d6" }\n';

const workspace = new Workspace();
const backtest = (draft, ...flags) => workspace.run(['variant', 'backtest', draft, '--on', 'tournament', ...flags]);
const komi = workspace.save('komi.yaml', KOMI);
afterAll(() => workspace.remove());

it('makes no database, and refuses a mistyped flag', async () => {
  expect(await backtest(komi)).toMatchObject({ code: 2, stderr: expect.stringContaining('no game to replay') });
  expect(await backtest(komi, '--sample', '0')).toMatchObject({ code: 2 });
  expect(existsSync(workspace.dataDir)).toBe(false);
});

it('gives one result straight after an import, and as a job', async () => {
  await workspace.run(['import', workspace.save('games.txt', copiesOf(9, 3))]);
  const here = await backtest(komi, '--json');
  expect(here).toMatchObject({ code: 0, stderr: expect.not.stringContaining('error') });
  expect(JSON.parse(here.stdout)).toMatchObject({ games: 3, refused: 0, endedEarly: 0, winnerChanged: 3 });

  const server = await workspace.serve();
  expect(JSON.parse((await backtest(komi, '--json')).stdout)).toEqual(JSON.parse(here.stdout));
  const { stdout } = await backtest(workspace.save('ban.yaml', BAN), '--sample', '2', '--seed', '7');
  expect(stdout).toContain('ban.yaml on tournament: 2 games of 3, drawn with seed 7');
  expect(stdout).toContain('forbid-when refused 2 games, at ply 2.');
  await server.stop();
}, 180_000);

it('stops on Ctrl-C even while a module is stuck', async () => {
  const body = `require('node:fs').writeFileSync('stuck', ''); for (;;);`;
  const stuck = moduleSource('test.loops', `strategy: () => ({ forbids: () => { ${body} } })`);
  const env = { OUTFLANK_PLUGINS: `./${workspace.save('loops.cjs', pluginSource(stuck))}` };
  const draft = workspace.save('loops.yaml', 'extends: standard\nrules: { test.loops: {} }\n');
  const running = workspace.start(['variant', 'backtest', draft, '--on', 'tournament'], env);
  await until(() => existsSync(`${workspace.folder}/stuck`), 60_000);
  const stderr = expect.stringContaining('error: The backtest was cancelled by SIGINT.\n');
  expect(await running.stop('SIGINT')).toEqual({ code: 1, stdout: '', stderr });
}, 180_000);

import { join } from 'node:path';
import { call } from '../../../test/server';
import { Workspace } from './workspace';

const TOKEN = 'admin-token-for-tests-0123456789abcdef';
const PLUGINS = ['connect-four', 'ataxx'].map((name) => join(__dirname, `../../../examples/games/${name}.mjs`));
const workspace = new Workspace({ OUTFLANK_PLUGINS: PLUGINS.join(), OUTFLANK_ADMIN_TOKEN: TOKEN });
afterAll(() => workspace.remove());

it("gives an admin and an analyst the commands for a plugin's game", async () => {
  const { url } = await workspace.serve();
  const post = async (path, token, body = {}) => (await call('POST', `${url}/v1/${path}`, { token, body })).body;
  const { token } = await post('players', undefined, { name: 'Ada' });
  const { id } = (await post('games', token, { variant: 'connect-four', seat: 'red' })).state;
  await post(`games/${id}/join`, token);
  for (const move of 'abababa') await post(`games/${id}/play`, token, { move });

  const run = async (...args) => {
    const { code, stdout, stderr } = await workspace.run(args, { OUTFLANK_TOKEN: TOKEN });
    if (code !== 0) throw new Error(`outflank ${args.join(' ')} exited with ${code}: ${stdout}${stderr}`);
    return stdout;
  };
  const json = async (...args) => JSON.parse(await run(...args, '--json'));
  const wide = workspace.save('wide.yaml', 'name: wide\nextends: connect-four\nrules: { board-size: { columns: 9 } }');
  await run('variant', 'publish', wide);
  expect(await json('perft', '--variant', wide, '--depth', '2')).toEqual({ counts: [9, 81] });
  expect(await json('variant', 'playtest', 'wide', '--games', '4', '--bot', 'random')).toMatchObject({ games: 4 });
  expect(await run('sql', 'SELECT game_type, winner, plies FROM games')).toMatch(/connect-four +red +7/);
  expect(await json('variant', 'backtest', wide, '--on', 'connect-four')).toMatchObject({ games: 1 });

  const file = workspace.save('game.json', (await call('GET', `${url}/v1/games/${id}/export`)).text);
  expect(await run('import', file)).toContain('1 imported');
  expect(await json('verify')).toMatchObject({ games: 2, skipped: 0, mismatches: [] });
}, 240_000);

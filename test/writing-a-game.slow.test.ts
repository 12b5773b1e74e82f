import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Workspace } from '../apps/cli/test/workspace';
import { installPacked, node, pluginFolder, save } from './plugins';

const page = readFileSync(join(__dirname, '../docs/admin/writing-a-game.md'), 'utf8');
const blocks = (language) =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => code);
const [pawns, size, pawnsTest, race] = blocks('js');
const FILES = { 'pawns.mjs': pawns, 'size.mjs': size, 'race.mjs': race, 'home-guard.yaml': blocks('yaml')[0] };

let workspace;
afterEach(() => workspace?.remove());

/** Sets up a folder with the page's files and the setting that a block exports, and gives the block's commands. */
function follow(block, files = {}) {
  const [setting, ...commands] = block.trim().split('\n');
  workspace = new Workspace(Object.fromEntries([setting.replace('export ', '').split('=')]));
  for (const [name, content] of Object.entries({ ...FILES, ...files })) workspace.save(name, content);
  return commands.map((command) => command.split(' ').slice(2));
}

const typed = blocks('text')[0].replaceAll('outflank> ', '');

it('plays the game in the terminal', async () => {
  const [play] = follow(blocks('sh')[0]);
  expect(await workspace.pipe(typed, play)).toMatchObject({
    code: 0,
    stderr: '',
    stdout: expect.stringMatching(/Black plays/),
  });
});

it('names a fault as the page says', async () => {
  const [play] = follow(blocks('sh')[0], { 'pawns.mjs': pawns.replace('{ pieces: { [from]', '{ piece: { [from]') });
  expect((await workspace.pipe(typed, play)).stderr).toContain(blocks('text')[1].trim());
});

it('checks the game by its name, and points at the line that throws', async () => {
  follow(blocks('sh')[0]);
  expect(await workspace.run(['variant', 'check', 'pawns'])).toMatchObject({ code: 0, stdout: 'pawns: ok\n' });

  const lineOf = (text) => pawns.slice(0, pawns.indexOf(text)).split('\n').length;
  workspace.save('pawns.mjs', pawns.replace('position.at(cell) === mover', 'position.board.at(cell) === mover'));
  const { code, stdout } = await workspace.run(['variant', 'check', 'pawns']);
  expect(code).toBe(1);
  expect(stdout).toContain(`(pawns.mjs, line ${lineOf('const isThere')}). Cannot read`);

  workspace.save('pawns.mjs', pawns.replace('position.cellsOf(turn).flatMap', 'position.cellsOf().flatMap'));
  expect((await workspace.run(['variant', 'check', 'pawns'])).stderr).toContain(
    `(pawns.mjs, line ${lineOf('position.cellsOf(turn).flatMap')}). \`cellsOf\` takes a seat, such as \`turn\`, not undefined.\n`,
  );
});

it('checks and playtests the variant, with no warning', async () => {
  const [check, playtest] = follow(blocks('sh')[1]);
  expect(JSON.parse((await workspace.run([...check, '--json'])).stdout)).toMatchObject({ ok: true, warnings: [] });
  expect(await workspace.run(playtest)).toMatchObject({ code: 0 });
});

it('keeps a game under its version, and replays it once the plugin is gone', async () => {
  follow(blocks('sh')[0]);
  let server = await workspace.serve();
  const headers = {};
  const ask = async (path, body) => {
    const sent = body && { method: 'POST', body: JSON.stringify(body) };
    return (await fetch(`${server.url}/v1/${path}`, { headers, ...sent })).json();
  };
  const restart = async (plugins) => {
    await server.stop();
    server = await workspace.serve({ OUTFLANK_PLUGINS: plugins });
  };
  const create = async () => {
    const { id } = (await ask('games', { variant: 'pawns', seat: 'white' })).state;
    await ask(`games/${id}/join`, {});
    return id;
  };
  headers.authorization = `Bearer ${(await ask('players', { name: 'Ada' })).token}`;
  const id = await create();
  expect(await ask(`games/${id}/play`, { move: 'c1 c2' })).toMatchObject({ state: { ply: 1 } });

  workspace.save('second.mjs', pawns.replace('version: 1', 'version: 2').replace("columns.', 5)", "columns.', 4)"));
  await restart('./pawns.mjs,./second.mjs');
  expect(await ask(`games/${id}/play`, { move: 'e5 e4' })).toMatchObject({ state: { ply: 2, board: { rows: 5 } } });
  expect(await ask(`games/${await create()}`)).toMatchObject({ board: { rows: 4 } });

  await restart('');
  expect(await ask(`games/${id}`)).toMatchObject({
    position: { pieces: { c2: 'white', e4: 'black' } },
    board: { rows: 5 },
  });
  expect(await ask(`games/${id}/play`, { move: 'a1 a2' })).toMatchObject({ code: 'rules-unavailable' });
}, 120_000);

describe('against the packed package', () => {
  const folder = pluginFolder();
  beforeAll(() => {
    installPacked(folder);
    cpSync(join(folder, 'node_modules/outflank/examples/games'), folder, { recursive: true });
    const raceTest = `import { test } from 'node:test'; import { testKit } from 'outflank/testing';
      import { race } from './race.mjs'; test('conforms', () => testKit(race).assertGame());`;
    for (const [name, content] of Object.entries({ ...FILES, 'pawns.test.mjs': pawnsTest, 'race.test.mjs': raceTest }))
      save(folder, name, content);
  });

  it.each(['pawns', 'race', 'connect-four', 'ataxx'])('the tests of %s pass', (game) => {
    const output = expect.stringMatching(/^# pass [1-9]/m);
    expect(node(folder, '--test', '--test-reporter=tap', `${game}.test.mjs`)).toEqual({ status: 0, output });
  });
});

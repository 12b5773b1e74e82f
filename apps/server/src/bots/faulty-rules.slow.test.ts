import { loadCatalogue } from '@outflank/catalogue';
import { gameWithBots, publish, stateWhen, until } from '../../../../test/games';
import { moduleSource, pluginFolder, pluginSource, save } from '../../../../test/plugins';
import { startTestServer } from '../../../../test/server';

const onThread = (id, statement) =>
  moduleSource(
    id,
    `strategy: () => ({ forbids() { if (!require('node:worker_threads').isMainThread) ${statement}; return false; } })`,
  );
const ONLY_E6 = `{ id: 'test.e6', description: 'It is e6.', holds: ({ move }) => move.name === 'e6' }`;
const source = pluginSource(
  onThread('test.throws', 'null.oops'),
  onThread('test.exits', 'process.exit(1)'),
  moduleSource('test.breaks', `contract: { Play: { ensures: [${ONLY_E6}] } }`),
  moduleSource(
    'test.loops',
    `strategy: () => ({ wins(_, { square }) { while (square.name === 'd3'); return false; } })`,
  ),
);
const plugin = save(pluginFolder(), 'rules.cjs', source);

let server, ada;
beforeAll(async () => {
  server = await startTestServer({
    catalogue: await loadCatalogue([plugin]),
    bots: { threads: 1, limitMs: { move: 20, hint: 20, review: 20 }, graceMs: 1500 },
  });
  ada = await server.player();
});
afterAll(() => server.stop());

async function gameUnder(module) {
  const variant = module.replace('.', '-');
  await publish(server, { name: variant, extends: 'standard', rules: { [module]: {} } });
  return gameWithBots(server, ada, { black: 'greedy', white: null }, { variant });
}
const logsOf = ({ id }) => server.logs.filter((line) => line.includes(id)).join('\n');
async function firstMoveIn(game) {
  await stateWhen(server, game, ({ ply }) => ply === 1);
  return (await server.get(`/v1/games/${game.id}/events`)).events.find(({ data }) => data.square).data.square;
}

it('makes a legal move when its search throws, and tells the operator', async () => {
  const game = await gameUnder('test.throws');
  expect(await firstMoveIn(game)).toBe('d3');
  expect(logsOf(game)).toMatch(/^The rules failed the bot greedy.*threw.*$/);
});

it('finds the one move that breaks no contract', async () => {
  const game = await gameUnder('test.breaks');
  expect(await firstMoveIn(game)).toBe('e6');
  expect(logsOf(game)).not.toMatch(/tried again/);
});

it('makes a move when its search hangs, but not one that would hang the server', async () => {
  const game = await gameUnder('test.loops');
  expect(await firstMoveIn(game)).toBe('c4');
  expect(logsOf(game)).toMatch(/did not answer in time/);
});

it('backs off from a game in which every move ends its thread, and plays the others', async () => {
  const broken = await gameUnder('test.exits');
  await until(() => /tried again in 2 s: .*exited/.test(logsOf(broken)), 50_000);
  await server.post(`/v1/games/${broken.id}/resign`, ada.token);
  await stateWhen(server, await gameWithBots(server, ada, { black: 'random', white: null }), ({ ply }) => ply === 1);
});

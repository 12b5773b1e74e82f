import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadCatalogue } from '@outflank/catalogue';
import { BOT_THREADS } from '../../../../libs/games/src/bots/bot-threads';
import { gameWithBots, publish, stateWhen } from '../../../../test/games';
import { moduleSource, pluginFolder, pluginSource, save } from '../../../../test/plugins';
import { startTestServer } from '../../../../test/server';

const folder = pluginFolder();
const trigger = join(folder, 'trigger');
const onThread = (id, statement) =>
  moduleSource(
    id,
    `strategy: () => ({ forbids() { if (!require('node:worker_threads').isMainThread) ${statement}; return false; } })`,
  );
const ONLY_E6 = `{ id: 'test.e6', description: 'It is e6.', holds: ({ move }) => move.name === 'e6' }`;
const source = pluginSource(
  onThread('test.throws', 'null.oops'),
  onThread('test.exits', 'process.exit(1)'),
  moduleSource(
    'test.unlisted',
    `strategy: () => ({ forbids: () => require('node:fs').existsSync(${JSON.stringify(trigger)}) && null.oops })`,
  ),
  moduleSource('test.blocks', `contract: { Play: { ensures: [{ ...${ONLY_E6}, holds: () => false }] } }`),
  moduleSource('test.breaks', `contract: { Play: { ensures: [${ONLY_E6}] } }`),
  moduleSource(
    'test.loops',
    `strategy: () => ({ wins(_, { square }) { while (square.name === 'd3'); return false; } })`,
  ),
);
const plugin = save(folder, 'rules.cjs', source);

let server, ada;
beforeAll(async () => {
  server = await startTestServer({
    catalogue: await loadCatalogue([plugin]),
    bots: { threads: 1, limitMs: { move: 20, hint: 20, review: 20 }, graceMs: 1500 },
  });
  ada = await server.player();
});
afterEach(() => {
  jest.restoreAllMocks();
  rmSync(trigger, { force: true });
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

it.each(['test.blocks', 'test.unlisted'])('has the game end with no result when %s leaves no move', async (module) => {
  // A game whose moves cannot be listed would not start, so the listing fails only from the search on.
  const threads = server.app.get(BOT_THREADS);
  const move = threads.move.bind(threads);
  jest.spyOn(threads, 'move').mockImplementationOnce((...args) => (writeFileSync(trigger, ''), move(...args)));
  const game = await gameUnder(module);
  expect((await stateWhen(server, game)).result).toMatchObject({ outcome: 'void', winners: [] });
  expect(logsOf(game)).not.toMatch(/tried again/);
});

it('makes a move when its search hangs, but not one that would hang the server', async () => {
  const game = await gameUnder('test.loops');
  expect(await firstMoveIn(game)).toBe('c4');
  expect(logsOf(game)).toMatch(/did not finish in time/);
});

it('tries a move on its thread first, where the search has not', async () => {
  const threads = server.app.get(BOT_THREADS);
  jest.spyOn(threads, 'move').mockResolvedValueOnce({ move: 'd3' });
  expect(await firstMoveIn(await gameUnder('test.loops'))).toBe('c4');
});

it('ends a game in which every move ends its thread, and plays the others', async () => {
  const broken = await gameUnder('test.exits');
  expect((await stateWhen(server, broken, undefined, 50_000)).result.reason).toBe('rules-failed');
  expect(logsOf(broken)).toMatch(/no result.*exited/);
  expect(await firstMoveIn(await gameWithBots(server, ada, { black: 'greedy', white: null }))).toBe('d3');
});

import { randomUUID } from 'node:crypto';
import { createCatalogue, loadCatalogue } from '@outflank/catalogue';
import { Projections } from '@outflank/event-store';
import { PendingWork } from '../../../../libs/games/src/scheduling/pending-work';
import { BotSeats } from '../../../../libs/games/src/bots/bot-seats';
import { BOT_THREADS } from '../../../../libs/games/src/bots/bot-threads';
import { gameWithBots, publish, stateWhen, until } from '../../../../test/games';
import { moduleSource, pluginFolder, pluginSource, save } from '../../../../test/plugins';
import { startTestServer } from '../../../../test/server';

const source = pluginSource(moduleSource('test.plain'));
const plugin = save(pluginFolder(), 'rules.cjs', source);
const BOTS = { black: 'random', white: 'random' };

let server, ada;
beforeEach(async () => {
  const bots = { paceMs: 1, limitMs: { move: 20, hint: 20, review: 20 } };
  server = await startTestServer({ catalogue: await loadCatalogue([plugin]), bots });
  ada = await server.player();
});
afterEach(() => server.stop());

const searchesOn = ({ app }) => jest.spyOn(app.get(BOT_THREADS), 'move');
const disableBots = ({ app }) => jest.spyOn(app.get(BotSeats), 'playTurns').mockImplementation();

async function gameUnder(module) {
  await publish(server, { name: 'house', extends: 'mini', rules: { [module]: {} } });
  return gameWithBots(server, ada, BOTS, { variant: 'house' });
}

it('goes on after a restart in mid-game', async () => {
  const game = await gameWithBots(server, ada, BOTS, { variant: 'grand' });
  await stateWhen(server, game, ({ ply }) => ply > 0);
  await server.close();
  const node = await server.startNode();
  const searches = searchesOn(node);
  expect((await stateWhen(node, game)).result.reason).toBe('no-moves');
  expect(searches).toHaveBeenCalled();
});

it('takes over a turn that a crashed node had claimed, even from a rebuilt agenda', async () => {
  disableBots(server);
  const game = await gameWithBots(server, ada, BOTS, { variant: 'mini' });
  await until(async () => (await server.database.pool.query('SELECT FROM bot_claims')).rowCount === 1);
  await server.close();
  const node = await server.startNode();
  await node.app.get(Projections).rebuild('agenda');
  expect((await stateWhen(node, game)).result.reason).toBe('no-moves');
});

it("takes up a person's game while it is busy with hundreds of others", async () => {
  const others = Array.from({ length: 500 }, () => randomUUID());
  jest.spyOn(server.app.get(BotSeats), 'activeGames', 'get').mockReturnValue(others);
  // The turn is missed at first, as after a fault of the database.
  jest.spyOn(server.app.get(BotSeats), 'playTurns').mockImplementationOnce(() => undefined);
  const game = await gameWithBots(server, ada, { black: 'random', white: null });
  expect((await stateWhen(server, game, ({ ply }) => ply === 1)).turn).toBe('white');
});

it('leaves a turn to the node that is thinking about it', async () => {
  let release;
  const searches = searchesOn(server).mockReturnValueOnce(new Promise((resolve) => (release = resolve)));
  const game = await gameWithBots(server, ada, { black: 'random', white: null });
  await until(async () => (await server.database.pool.query('SELECT FROM bot_claims')).rowCount === 1);
  const other = await server.startNode();
  const [others, looks] = [searchesOn(other), jest.spyOn(other.app.get(PendingWork), 'claimDue')];
  // Longer than a claim lasts unless it is renewed.
  await until(() => looks.mock.calls.length > 8);
  release({ move: 'f5' });
  await stateWhen(other, game, ({ ply }) => ply === 1);
  expect([searches.mock.calls.length, others.mock.calls.length]).toEqual([1, 0]);
});

it('makes each move once, even if two nodes do think about it', async () => {
  const nodes = [server, await server.startNode()];
  let release;
  const both = new Promise((resolve) => (release = resolve));
  const searches = nodes.map((node) => searchesOn(node).mockReturnValueOnce(both));
  // After the pass that white must make, black is on turn again, so only the version can refuse a second move.
  const rules = { 'start-position': { board: ['XO..', '....', 'XO..'] } };
  await publish(server, { name: 'quick', extends: 'standard', rules: { ...rules, 'auto-pass': {} } });
  const game = await gameWithBots(server, ada, { black: 'random', white: null }, { variant: 'quick' });
  nodes[1].app.get(BotSeats).playTurns(game.id);
  await until(() => searches.every(({ mock }) => mock.calls.length === 1));
  release({ move: 'c1' });
  await stateWhen(server, game);
  const { events } = await server.get(`/v1/games/${game.id}/events`);
  expect([events.flatMap(({ data }) => data.square ?? []), nodes[1].logs]).toEqual([['c1', 'c3'], []]);
});

it('leaves a game whose plugin it lacks to a node that has it', async () => {
  disableBots(server);
  const game = await gameUnder('test.plain');
  await server.close();
  const bare = await server.startNode({ catalogue: createCatalogue() });
  await until(() => bare.logs.length > 1);
  expect(bare.logs.slice(0, 2)).toContainEqual(expect.stringMatching(/`test.plain`, which is not loaded/));
  await stateWhen(bare, await gameWithBots(bare, ada, BOTS, { variant: 'mini' }));
  expect((await stateWhen(await server.startNode(), game)).result.reason).toBe('no-moves');
});

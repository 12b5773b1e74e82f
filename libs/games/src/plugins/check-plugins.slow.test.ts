import { createServer } from '../../../../apps/server/src';
import { loadCatalogue, pluginModulesOf } from '../../../catalogue/src';
import { publish, twoPlayers } from '../../../../test/games';
import { moduleSource, pluginFolder, pluginSource, save } from '../../../../test/plugins';
import { ADMIN_TOKEN, startTestServer } from '../../../../test/server';
import { checkPlugins } from './check-plugins';
import { PluginWatch } from './plugin-watch';

const folder = pluginFolder();
let copies = 0;
/** Each in a folder of its own, since a process runs a file only once. */
function load(banned, { rule = `square.name === '${banned}'`, more = [], data = 'null' } = {}) {
  const copy = `copy-${++copies}`;
  save(folder, `${copy}/data.txt`, data);
  save(
    folder,
    `${copy}/ban.cjs`,
    `const data = require('node:fs').readFileSync(__dirname + '/data.txt', 'utf8');
    module.exports = (square) => square.name === data || ${rule};`,
  );
  const ban = moduleSource(
    'acme.ban',
    `strategy: () => ({ forbids: (_, { square }) => isBanned(square) }),
    contract: { Play: { requires: [{ id: 'acme.banned', description: 'No.', holds: ({ move }) => !isBanned(move) }] } }`,
  );
  const source = `const isBanned = require('./ban.cjs');${pluginSource(ban, ...more)}`;
  return loadCatalogue([save(folder, `${copy}/plugin.cjs`, source)]);
}

let server, seats;
beforeEach(async () => {
  server = await startTestServer({ catalogue: await load('d3') });
  seats = await twoPlayers(server);
  await publish(server, { name: 'house', extends: 'standard', rules: { 'acme.ban': {} } });
});
afterEach(() => server.stop());

const check = async (loading, options = {}) => {
  const catalogue = await loading;
  return checkPlugins(server.database, catalogue, pluginModulesOf(catalogue), options);
};
async function played(...moves) {
  const game = await server.game(seats, { variant: 'house' });
  await server.play(game, seats, moves);
  await server.app.get(PluginWatch).onApplicationShutdown();
  return game;
}

it('says nothing of the same code in another folder', async () => {
  await played('f5');
  expect(await check(load('d3'))).toEqual([]);
});

it.each([
  ['refuses a stored move', 'f5', /acme\.banned/],
  ['only lifts a ban', 'a1', /legal moves/],
])('starts no node with a change that %s, however often it is tried', async (_what, banned, reason) => {
  const { id } = await played('f5');
  const catalogue = await load(banned);
  const message = new RegExp(`version 1 of .acme.ban. in .*plugin.cjs.*${id}.*${reason.source}.*another version`);
  await expect(check(catalogue)).rejects.toMatchObject({
    code: 'invalid-plugin',
    message: expect.stringMatching(message),
  });
  await expect(createServer({ database: server.database, adminToken: ADMIN_TOKEN, catalogue })).rejects.toThrow(
    message,
  );
  expect(await check(load('d3'))).toEqual([]);
});

it('takes a new version beside the old, warns once, and tells a node that still has the old code', async () => {
  const game = await played('f5');
  const catalogue = await load('d3', { more: [moduleSource('acme.ban', 'version: 2')] });
  const node = await server.startNode({ catalogue });
  expect(node.logs).toEqual([expect.stringMatching(/version 1 of `acme.ban`.* has changed.*same \(1 compared\)/)]);
  expect(await check(catalogue)).toEqual([]);

  await server.play({ id: game.id, turn: 'white' }, seats, ['f4', 'e3']);
  await server.close();
  expect(node.logs.slice(1)).toEqual([expect.stringContaining('Another process has loaded other code')]);
});

it('takes any change to a module that no game uses', async () => {
  await server.game(seats);
  expect(await check(load('f5'))).toEqual([expect.stringContaining('has changed. No stored game')]);
});

it('takes a fix for a crash', async () => {
  const crashing = await server.startNode({
    catalogue: await load('', { rule: `square.name === 'h8' || square.name === 'e6' && null.oops` }),
  });
  expect(await crashing.game(seats, { variant: 'house' })).toMatchObject({ legalMoves: null });
  await crashing.close();
  expect(await check(load('h8'))).toEqual([expect.stringContaining('same (1 compared)')]);
});

it('compares the games of a database that has no fingerprints', async () => {
  await played('f5');
  await server.database.pool.query('TRUNCATE plugin_modules, plugin_legal_moves');
  await expect(check(load('f5'))).rejects.toThrow('has changed');
  expect(await check(load('d3'))).toEqual([]);
});

it('warns where the same code plays otherwise, from a file that it reads', async () => {
  await played('f5');
  expect(await check(load('d3', { data: 'c4' }))).toEqual([expect.stringContaining('is unchanged, but')]);
});

it('compares no earlier game once a change has been accepted', async () => {
  await played('f5');
  expect(await check(load('f5'), { accept: true })).toEqual([expect.stringContaining('Accepted')]);
  expect(await check(load('f5'))).toEqual([]);
  expect(await check(load('', { rule: `'f5' === square.name` }))).toEqual([expect.stringContaining('No stored game')]);
});

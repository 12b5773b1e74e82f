import { join } from 'node:path';
import { loadCatalogue } from '@outflank/catalogue';
import { publish, tamper, twoPlayers, WIPE_OUT } from '../../../../test/games';
import { moduleSource, pluginSource } from '../../../../test/plugins';
import { startTestServer } from '../../../../test/server';
import { Workspace } from '../../test/workspace';

describe('outflank verify', () => {
  let server, workspace;
  beforeAll(async () => {
    server = await startTestServer();
    workspace = new Workspace({ DATABASE_URL: server.databaseUrl });
  });
  afterAll(() => workspace.remove().then(server.stop));

  it('passes a sound log, and fails one that was tampered with, saying where', async () => {
    const seats = await twoPlayers(server);
    const game = await server.game(seats);
    await server.play(game, seats, WIPE_OUT);
    expect(await workspace.run(['verify'])).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^1 game, \d+ events, 0 skipped, 0 mismatches\.\n$/),
      stderr: '',
    });

    await tamper(server, `UPDATE events SET data = jsonb_set(data, '{score,white}', '51') WHERE type = 'GameEnded'`);
    expect(await workspace.run(['verify'])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(`${game.id}, version 13`),
    });
    const { code, stdout } = await workspace.run(['verify', '--json']);
    expect([code, JSON.parse(stdout)]).toMatchObject([1, { games: 1, mismatches: [{ stream: `game/${game.id}` }] }]);
  });
});

describe('a game with a plugin', () => {
  let server, workspace;
  const banning = (square) =>
    pluginSource(
      moduleSource('acme.ban', `strategy: () => ({ forbids: (_, { square }) => square.name === '${square}' })`),
    );
  const run = (args, plugin = '') =>
    workspace.run(args, { DATABASE_URL: server.databaseUrl, OUTFLANK_PLUGINS: plugin });
  beforeAll(async () => {
    workspace = new Workspace();
    const plugin = join(workspace.folder, workspace.save('old.cjs', banning('d3')));
    server = await startTestServer({ catalogue: await loadCatalogue([plugin]) });
    await publish(server, { name: 'house', extends: 'standard', rules: { 'acme.ban': {} } });
    await server.game(await twoPlayers(server), { variant: 'house' });
    await server.close();
  });
  afterAll(() => workspace.remove().then(server.stop));

  it('makes verify exit with 3 and its variant unplayable, without the plugin', async () => {
    expect(await run(['verify'])).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('Skipped 1 game without version 1 of `acme.ban`'),
    });
    expect((await run(['variant', 'list'])).stdout).toMatch(/^house +1 +reversi +unplayable/m);
  });

  it('stops an import and fails verify once the plugin has changed, until that is accepted', async () => {
    const plugin = workspace.save('new.cjs', banning('a1'));
    const stderr = expect.stringContaining('has changed');
    expect(await run(['verify'], plugin)).toMatchObject({ code: 1, stderr });
    expect(await run(['import', workspace.save('game.txt', 'f5d6\n')], plugin)).toMatchObject({ code: 2, stderr });
    expect(await run(['verify', '--accept-plugins'], plugin)).toMatchObject({ code: 0 });
    expect(await run(['verify'], plugin)).toMatchObject({ code: 0, stderr: '' });
  });
});

import { tamper, twoPlayers, WIPE_OUT } from '../../../../test/games';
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

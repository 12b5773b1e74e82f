import { copiesOf, twoPlayers } from '../../../../test/games';
import { startTestServer } from '../../../../test/server';
import { Workspace } from '../../test/workspace';

let server, workspace;
beforeEach(async () => {
  server = await startTestServer();
  workspace = new Workspace({ DATABASE_URL: server.databaseUrl });
});
afterEach(() => workspace.remove().then(server.stop));

it("voids the games of a query's CSV, which an import then stores again", async () => {
  workspace.save('games.txt', copiesOf(9, 20));
  await workspace.run(['import', 'games.txt']);
  const { stdout: csv } = await workspace.run(['sql', '--format', 'csv', `SELECT id, 'a,"b' AS why FROM games`]);
  expect(await workspace.pipe(csv, ['void', '--misread', '-'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('20 games voided, 0 void already, 0 refused.'),
  });
  expect((await workspace.run(['import', 'games.txt'])).stdout).toContain('20 imported, 0 already there');
});

it('voids nothing if an id is malformed, and goes on past a game that is refused', async () => {
  const { id } = await server.game(await twoPlayers(server));
  const missing = '00000000-0000-7000-8000-000000000000';
  expect(await workspace.run(['void', id, 'f5'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("`f5` is not a game's id"),
  });
  expect(await workspace.run(['void', id, '--misread'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(`${id}: This game was not imported`),
  });
  const { code, stdout } = await workspace.pipe(`id;why\r\n${missing};a\r\n${id}\r\n`, ['void', '-', '--json']);
  expect([code, JSON.parse(stdout)]).toMatchObject([1, { voided: 1, unchanged: 0, refused: [{ id: missing }] }]);
});

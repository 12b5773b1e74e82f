import { createEmptyDatabase, query } from '../../../../test/database';
import { Workspace } from '../../test/workspace';

let workspace, database;
beforeAll(async () => {
  database = await createEmptyDatabase();
  workspace = new Workspace({ DATABASE_URL: database.url });
});
afterAll(() => workspace.remove().then(database.drop));

it('fills the projections from the log, with no server', async () => {
  await workspace.pipe('f5d6\nf5f6e6\n', ['import', '-']);
  await query(database.url, 'DELETE FROM lobby_games');
  const { code, stdout } = await workspace.run(['rebuild', '--json']);
  const rows = await query(
    database.url,
    `
    SELECT (SELECT count(*) FROM lobby_games)::int AS listed, (SELECT count(*) FROM analytics.moves)::int AS moves,
      (SELECT max(sequence) FROM events)::int AS head`,
  );
  expect([code, rows[0].listed, rows[0].moves]).toEqual([0, 2, 5]);
  expect(JSON.parse(stdout).projections).toEqual(
    ['lobby', 'agenda', 'analytics', 'ratings', 'tournaments'].map((name) => ({ name, sequence: rows[0].head })),
  );
});

it('takes the names of some, and refuses a misspelt one', async () => {
  expect((await workspace.run(['rebuild', 'lobby'])).stdout).toMatch(/^Rebuilt lobby from \d+ events\.\n$/);
  expect(await workspace.run(['rebuild', 'analitics'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('did you mean `analytics`'),
  });
});

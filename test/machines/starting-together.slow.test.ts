import { OutflankClient } from '@outflank/client';
import { Workspace } from '../../apps/cli/test/workspace';
import { createEmptyDatabase } from '../database';
import { WIPE_OUT } from '../games';

let workspace: Workspace, database;
beforeEach(() => (workspace = new Workspace()));
afterEach(() => workspace.remove());
afterAll(() => database?.drop());

async function expectOneDeployment(env?: NodeJS.ProcessEnv) {
  const nodes = await Promise.all([workspace.serve(env), workspace.serve(env)]);
  const anyone = nodes.map(({ url }) => new OutflankClient({ url, retry: { forMs: 0 } }));

  const { token } = await anyone[0].players.register('Ada');
  const players = anyone.map((client) => client.with({ token }));
  const { id } = (await players[1].games.create({ seat: 'black' })).state;
  await players[0].games.join(id);
  for (const [ply, move] of WIPE_OUT.entries()) await players[ply % 2].games.play(id, move);
  expect(await anyone[1].games.get(id)).toMatchObject({ status: 'ended', result: { winners: ['black'] } });

  const { variants } = await anyone[0].variants.list();
  expect(new Set(variants.map(({ revision }) => revision))).toEqual(new Set([1]));
  const printed = await Promise.any(nodes.map((node) => node.printed(/shown this once: (\S+)\n/)));
  for (const client of anyone) {
    const { events } = await client.with({ token: printed[1] }).feed.page({ type: ['VariantPublished'] });
    expect(events).toHaveLength(variants.length);
  }

  // The second plays on without the first, whichever of them started the database.
  const first = await nodes[0].stop();
  expect((await players[1].games.create()).state.status).toBe('waiting');
  const outcomes = [first, await nodes[1].stop()];
  expect(outcomes).toMatchObject([{ code: 0 }, { code: 0 }]);
  expect(outcomes.filter(({ stdout }) => stdout.includes('shown this once'))).toHaveLength(1);
  return outcomes;
}

describe('two nodes that start at the same moment', () => {
  it('migrate one empty Postgres once, and serve the same games', async () => {
    database = await createEmptyDatabase();
    await expectOneDeployment({ DATABASE_URL: database.url });
  }, 120_000);

  it('make one database and one admin token in an empty data directory', async () => {
    const outcomes = await expectOneDeployment();
    expect(outcomes.filter(({ stderr }) => stderr.includes('Creating a database'))).toHaveLength(1);
  }, 120_000);
});

import { randomUUID } from 'node:crypto';
import { createTestDatabase } from '../../../../test/database';
import { hashToken, identitySchema, Players } from '..';
import { IdentityChanges } from './identity-changes';

const NOTHING = { token: [], player: [], label: [] };
const EVERYTHING = { token: 'all', player: 'all', label: 'all' };

let database, drop, reader;
beforeAll(async () => ({ database, drop } = await createTestDatabase([identitySchema])));
afterAll(() => drop());
beforeEach(() => (reader = new IdentityChanges(database)).read());
afterEach(() => jest.restoreAllMocks());

const run = (sql, values = undefined) => database.pool.query(sql, values);
const labelling = (game) => `INSERT INTO game_labels VALUES ('${game}', 'club night', '${game}')`;
const labelMany = (count) =>
  `INSERT INTO game_labels SELECT gen_random_uuid(), 'x', gen_random_uuid() FROM generate_series(1, ${count});`;
const stored = async () => (await run('SELECT key FROM identity_changes')).rows.map(({ key }) => key);

function skip(ms) {
  const now = performance.now.bind(performance);
  jest.spyOn(performance, 'now').mockImplementation(() => now() + ms);
}

it('starts with everything, and then gives each change once', async () => {
  expect(await new IdentityChanges(database).read()).toEqual(EVERYTHING);
  const { id, token } = await new Players(database).register('Ada');
  expect(await reader.read()).toEqual(NOTHING);
  await run('UPDATE players SET suspended = true WHERE id = $1', [id]);
  expect(await reader.read()).toEqual({ token: [hashToken(token)], player: [id], label: [] });
  expect(await reader.read()).toEqual(NOTHING);
  await run('DELETE FROM players WHERE id = $1', [id]);
  expect(await reader.read()).toEqual({ token: [hashToken(token)], player: [id], label: [] });
});

it('gives a change that commits after a later one, even if pruning came between', async () => {
  const [early, late] = [randomUUID(), randomUUID()];
  const slow = await database.pool.connect();
  await slow.query(`BEGIN; SAVEPOINT inner_one; ${labelling(early)}`);
  await run(labelling(late));
  expect((await reader.read()).label).toEqual([late]);
  await reader.pruneIfDue();
  await slow.query('COMMIT').finally(() => slow.release());
  expect(await stored()).toEqual(expect.arrayContaining([early, late]));

  skip(121_000);
  await reader.pruneIfDue();
  jest.restoreAllMocks();
  expect(await stored()).toEqual([early]);
  expect((await reader.read()).label).toEqual([early]);
});

it('records a bulk change as one row, and new players not at all', async () => {
  const { length } = await stored();
  await run(`INSERT INTO players (id, name) SELECT gen_random_uuid(), 'x' FROM generate_series(1, 2000)`);
  await run(labelMany(2000));
  expect(await stored()).toHaveLength(length + 1);
  expect(await reader.read()).toEqual({ ...NOTHING, label: 'all' });
});

it('records a change from a session that skips triggers and has another search path', async () => {
  const game = randomUUID();
  await run(`SET LOCAL session_replication_role = replica; SET LOCAL search_path = '';
    ${labelling(game).replace('game_labels', 'public.game_labels')}`);
  expect((await reader.read()).label).toEqual([game]);
});

it("passes over rows from another cluster's dump", async () => {
  await run(`INSERT INTO identity_changes VALUES ('999999999999', 'label', NULL)`);
  expect(await reader.read()).toEqual(NOTHING);
});

it.each([
  ['a truncation', 'TRUNCATE sessions'],
  ['the loss of the changes', 'TRUNCATE identity_changes'],
  [
    'a load without triggers',
    'ALTER TABLE game_labels DISABLE TRIGGER USER; ALTER TABLE game_labels ENABLE TRIGGER USER',
  ],
  ['too many changes', labelMany(1000).repeat(6)],
])('gives everything after %s', async (_what, sql) => {
  await run(sql);
  expect([await reader.read(), await reader.read()]).toEqual([EVERYTHING, NOTHING]);
});

it('gives everything after a pause in which rows may have been pruned', async () => {
  skip(61_000);
  expect([await reader.read(), await reader.read()]).toEqual([EVERYTHING, NOTHING]);
});

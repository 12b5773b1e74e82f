import { Database } from '@outflank/database';
import { hashToken, identitySchema } from '@outflank/identity';
import { member, PASSWORD, resetTokenFor, signIn, statusesOf } from '../../../../test/accounts';
import { backupOf, restoreInto } from '../../../../test/backups';
import { createEmptyDatabase, createTestDatabase } from '../../../../test/database';
import { ADMIN_TOKEN, startNode, startTestServer } from '../../../../test/server';
import { schemas } from '..';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

/** The tables and views in which some row has the text. */
async function holdersOf(text) {
  const { pool } = server.database;
  const { rows } = await pool.query(`SELECT format('%I.%I', table_schema, table_name) AS name
    FROM information_schema.tables WHERE table_schema IN ('public', 'analytics') ORDER BY 1`);
  const holders = [];
  for (const { name } of rows)
    if ((await pool.query(`SELECT FROM ${name} t WHERE strpos(t::text, $1) > 0`, [text])).rowCount) holders.push(name);
  return holders;
}

async function withRestored(file, use) {
  const empty = await createEmptyDatabase();
  await restoreInto(empty.url, file);
  const node = await startNode(await Database.open({ url: empty.url, schemas }));
  await use(node).finally(() => node.close().then(empty.drop));
}

it('keeps a username in one table, a secret in none, and nothing after an erasure', async () => {
  const ada = await member(server, 'Ada', 'private-name');
  const link = await resetTokenFor(server, ada.id);
  await server.game({ black: ada, white: await server.player() });
  await signIn(server, { ...ada, password: 'a wrong guess' });
  expect(await holdersOf('private-name')).toEqual(['public.logins']);
  expect(await holdersOf('$argon2id$v=19$m=19456,t=2,p=1$')).toEqual(['public.logins']);
  for (const secret of [PASSWORD, 'a wrong guess', ada.token, link]) expect(await holdersOf(secret)).toEqual([]);

  await server.call('DELETE', '/v1/players/me', ada);
  for (const trace of ['private-name', '$argon2', hashToken(link)]) expect(await holdersOf(trace)).toEqual([]);
  // Other nodes learn there that the token has ended, and the row is pruned a few minutes later.
  expect(await holdersOf(hashToken(ada.token))).toEqual(['public.identity_changes']);
  expect((await server.database.pool.query('SELECT FROM password_guesses')).rowCount).toBe(0);
  expect((await signIn(server, ada)).status).toBe(401);
  expect((await member(server, 'Another', 'PRIVATE-name')).id).not.toBe(ada.id);
});

it.each(['logins', 'sessions', 'reset_links', 'password_guesses'])("keeps %s from analysts' SQL", async (table) => {
  const request = { token: ADMIN_TOKEN, body: { sql: `SELECT * FROM public.${table}` } };
  expect((await server.call('POST', '/v1/analytics/sql', request)).body.detail).toContain('permission denied');
});

it.each(['{"username": "ada", "password": sesame}', 'password=sesame', '{"password": "sesame" "x"}'])(
  'does not quote the broken body %j',
  async (raw) => {
    const { status, text } = await server.call('POST', '/v1/sessions', { raw });
    expect([status, text]).toEqual([400, expect.not.stringContaining('sesame')]);
  },
);

it('restores logins, sessions and suspensions from a backup, but no reset link', async () => {
  const [ada, bo] = [await member(server), await server.player()];
  const token = await resetTokenFor(server, ada.id);
  await server.call('PUT', `/v1/players/${bo.id}/suspension`, { token: ADMIN_TOKEN });
  await withRestored(await backupOf(server.database), async (node) => {
    expect((await signIn(node, ada)).body.player.id).toBe(ada.id);
    expect(await statusesOf(node, ada.token, bo.token)).toEqual([200, 403]);
    expect((await node.call('POST', '/v1/resets/check', { body: { token } })).status).toBe(410);
  });
});

it('makes a session of each token in a backup from before there were sessions', async () => {
  const migrations = identitySchema.migrations.filter(({ name }) => name.slice(-13) < '1798000001600');
  const { database, drop } = await createTestDatabase([{ entities: [], migrations }]);
  const token = `ofp_${'x'.repeat(43)}`;
  await database.pool.query(
    `INSERT INTO players VALUES (gen_random_uuid(), 'Ada', $1, '2026-01-01Z'), (gen_random_uuid(), NULL, NULL, now())`,
    [hashToken(token)],
  );
  await withRestored(await backupOf(database).finally(drop), async (node) => {
    expect((await node.get('/v1/sessions', token)).sessions).toMatchObject([
      { createdAt: '2026-01-01T00:00:00.000Z', device: null, current: true },
    ]);
  });
});

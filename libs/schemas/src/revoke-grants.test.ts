import { setUpRoleForLogin, urlFor } from '@outflank/analytics';
import { Database } from '@outflank/database';
import { backupOf, restoreInto } from '../../../test/backups';
import { query } from '../../../test/database';
import { createHostedDatabase } from '../../../test/hosted-database';
import { schemas } from '.';

/** Every grant to a role but the owner, on whatever the owner has made. */
const GRANTS = `
  WITH objects (name, owner, acl) AS (
    SELECT oid::regclass::text, relowner, relacl FROM pg_class
    UNION ALL SELECT oid::regclass::text, relowner, attacl FROM pg_class JOIN pg_attribute ON attrelid = oid
    UNION ALL SELECT oid::regprocedure::text, proowner, coalesce(proacl, acldefault('f', proowner)) FROM pg_proc
    UNION ALL SELECT nspname, nspowner, nspacl FROM pg_namespace
  )
  SELECT DISTINCT name COLLATE "C" FROM objects, aclexplode(acl)
  WHERE pg_get_userbyid(owner) = current_user AND grantee <> owner AND pg_get_userbyid(grantee) !~ '^outflank_analyst_'
  ORDER BY 1`;
const THEIRS = ['append_note(integer)', 'notes', 'notes_id_seq'];

let hosted;
const granted = async () => (await query(hosted.owner.url, GRANTS)).map(({ name }) => name);
async function opened(work, known = schemas) {
  const database = await Database.open({ url: hosted.owner.url, schemas: known });
  return Promise.resolve(work?.(database)).finally(() => database.close());
}

beforeEach(async () => {
  hosted = await createHostedDatabase();
  const defaults = ['TABLES', 'SEQUENCES', 'FUNCTIONS', 'SCHEMAS'].map(
    (kind) => `ALTER DEFAULT PRIVILEGES GRANT ALL ON ${kind} TO ${hosted.other.name} WITH GRANT OPTION;`,
  );
  await query(
    hosted.owner.url,
    `${defaults.join('')} CREATE TABLE notes (id serial); CREATE FUNCTION append_note(integer) RETURNS int RETURN 1`,
  );
});
afterEach(() => hosted.drop());

it("leaves no default grant after a migration or a restore, but keeps another application's", async () => {
  const file = await opened(async (database) => {
    await database.pool.query(`INSERT INTO players (id, name) VALUES (gen_random_uuid(), 'Ada')`);
    return backupOf(database);
  });
  expect(await granted()).toEqual(THEIRS);

  await query(hosted.owner.url, 'DELETE FROM players');
  await restoreInto(hosted.owner.url, file);
  expect(await granted()).toEqual(THEIRS);
  await expect(query(hosted.other.url, 'TABLE api_keys')).rejects.toThrow('permission denied for table api_keys');
  expect(await query(hosted.other.url, 'INSERT INTO notes DEFAULT VALUES RETURNING id')).toEqual([{ id: 1 }]);
});

it('closes a database that has no migration pending, and keeps what the analyst role may read', async () => {
  const role = await opened(
    setUpRoleForLogin,
    schemas.map(({ entities, migrations }) => ({ entities, migrations })),
  );
  await query(hosted.other.url, 'GRANT SELECT ON events TO PUBLIC');
  await query(
    hosted.owner.url,
    `GRANT SELECT (name) ON players TO PUBLIC; GRANT SELECT ON api_keys TO ${role.role};
     GRANT DELETE ON analytics.games TO ${role.role}; REVOKE ALL ON FUNCTION analytics.wilson FROM ${role.role}`,
  );
  expect(await granted()).toContain('api_keys');

  await opened(undefined);
  expect(await granted()).toEqual(THEIRS);
  const analyst = urlFor(role, hosted.url);
  expect(await query(analyst, 'SELECT share, (SELECT count(*)::int FROM games) FROM wilson(1, 2)')).toEqual([
    { share: 0.5, count: 0 },
  ]);
  await expect(query(analyst, 'TABLE public.api_keys')).rejects.toThrow('permission denied');
  expect(await query(analyst, `SELECT has_table_privilege('games', 'DELETE') AS may`)).toEqual([{ may: false }]);
});

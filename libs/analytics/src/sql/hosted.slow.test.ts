import { inspect } from 'node:util';
import { Database } from '@outflank/database';
import { schemas } from '../../../../apps/server/src';
import { query } from '../../../../test/database';
import { createHostedDatabase } from '../../../../test/hosted-database';
import { unrestrictedSession } from '../../test/analyst';
import { runWithAnalystTimeouts } from './analyst-timeouts';
import { urlFor } from './login';
import { setUpRole, setUpRoleForLogin } from './set-up-role';

let hosted, database;
beforeEach(async () => {
  hosted = await createHostedDatabase();
  database = await Database.open({ url: hosted.owner.url, schemas });
});
afterEach(() => database.close().then(hosted.drop));

const asOwner = (sql) => database.pool.query(sql);
const failure = (promise) =>
  promise.then(
    () => Promise.reject(new Error('Expected a failure')),
    (error) => error,
  );
const remedyIn = ({ message }) => message.split('run: ')[1];
const logIn = (role) => query(urlFor(role, hosted.url), 'SELECT count(*)::int FROM games');
async function setUpAsSuperuser() {
  const superuser = await Database.open({ url: hosted.url, schemas });
  return setUpRole(superuser).finally(() => superuser.close());
}

describe('beside another application', () => {
  it('takes nothing from its role, even under a superuser', async () => {
    await asOwner(`GRANT CREATE ON SCHEMA public TO ${hosted.other.name}`);
    await query(hosted.other.url, 'CREATE TABLE notes AS SELECT 1 AS id');
    await setUpRole(database);
    const role = await setUpAsSuperuser();

    expect(role.gaps).toEqual([]);
    await query(hosted.other.url, 'CREATE TEMP TABLE draft (); SELECT pg_advisory_lock(1); DO $$ BEGIN END $$');
    expect(await query(hosted.other.url, 'TABLE notes')).toEqual([{ id: 1 }]);
    await expect(query(urlFor(role, hosted.url), 'TABLE public.notes')).rejects.toThrow('permission denied');
  });

  it('refuses, with a remedy that works, while the analyst role could reach its data or its schema', async () => {
    await asOwner(`CREATE TABLE notes AS SELECT 1 AS id;
      CREATE FUNCTION stamp() RETURNS trigger SECURITY DEFINER LANGUAGE plpgsql AS 'BEGIN RETURN NEW; END'`);
    await setUpRole(database);
    for (const [name, opening] of Object.entries({
      notes: 'GRANT SELECT (id) ON notes TO PUBLIC',
      recent: 'CREATE VIEW recent AS TABLE notes; GRANT SELECT ON recent TO PUBLIC',
      'peek()': 'CREATE FUNCTION peek() RETURNS int SECURITY DEFINER RETURN (SELECT id FROM notes)',
      'schema public': 'GRANT CREATE ON SCHEMA public TO PUBLIC',
    })) {
      await asOwner(opening);
      const refusal = await failure(setUpRoleForLogin(database));
      expect(refusal.message).toContain(name);
      await asOwner(remedyIn(refusal));
    }
    expect(await logIn(await setUpRoleForLogin(database))).toEqual([{ count: 0 }]);
  });

  it("ends an analyst's session that has locked a table by naming it", async () => {
    const analyst = await unrestrictedSession(urlFor(await setUpRole(database), hosted.url));
    await analyst.query('BEGIN; PREPARE locker AS DELETE FROM public.event_log_lock');
    await runWithAnalystTimeouts(database.pool, () => asOwner(`SET LOCAL lock_timeout = '8s'; LOCK event_log_lock`));
    expect(await analyst.ended).toMatchObject({ code: '57P01' });
  });
});

describe('a role that a superuser made', () => {
  it('can be repaired by the owner', async () => {
    await setUpAsSuperuser();
    expect(await logIn(await setUpRole(database))).toEqual([{ count: 0 }]);
  });

  it('needs the admin option from Postgres 16, and the refusal says how to give it', async () => {
    const { role } = await setUpAsSuperuser();
    await query(hosted.url, `REVOKE ${role} FROM ${hosted.owner.name}`);
    const [{ version }] = await query(hosted.url, `SELECT current_setting('server_version_num')::int AS version`);
    if (version >= 160000) await query(hosted.url, remedyIn(await failure(setUpRole(database))));
    expect(await logIn(await setUpRole(database))).toEqual([{ count: 0 }]);
  });
});

describe('the statements', () => {
  /** Records them, and lets `host` replace each. */
  function intercept(host = (sql) => sql) {
    const sent = [];
    const { dataSource } = database;
    const create = dataSource.createQueryRunner.bind(dataSource);
    dataSource.createQueryRunner = () => {
      const runner = create();
      const send = runner.query;
      runner.query = (sql, ...rest) => {
        sent.push(sql);
        return send(host(sql, sent), ...rest);
      };
      return runner;
    };
    return sent;
  }
  const raise = (message) => `DO $$ BEGIN RAISE USING ERRCODE = 'XX000', MESSAGE = ${message}; END $$`;
  const NEON = raise(`'Neon only supports being given plaintext passwords'`);
  const holdsVerifier = (sent) => sent.slice(sent.lastIndexOf('START TRANSACTION')).join().includes('SCRAM-SHA-256$');

  it('name the grantee, and send only a verifier', async () => {
    const sent = intercept();
    const { password } = await setUpRole(database);
    expect(sent.join()).not.toMatch(/\b(TO|FROM) [^;']*\b(CURRENT_USER|CURRENT_ROLE|SESSION_USER)\b/);
    expect(sent.join()).not.toContain(password);
    expect(holdsVerifier(sent)).toBe(true);
  });

  it('set a plain password, without containing it, where the host refuses a verifier at the commit', async () => {
    const sent = intercept((sql, sent) => (sql === 'COMMIT' && holdsVerifier(sent) ? NEON : sql));
    const role = await setUpRole(database);
    expect(holdsVerifier(sent)).toBe(false);
    expect(inspect(sent)).not.toContain(role.password);
    expect(await logIn(role)).toEqual([{ count: 0 }]);
  });

  it('keep the password out of an error in which the host quotes it', async () => {
    const { password } = await setUpRole(database);
    const quoting = raise(`'Too weak: ' || (SELECT password FROM analyst_login)`);
    intercept((sql, sent) => (sql !== 'COMMIT' ? sql : holdsVerifier(sent) ? NEON : quoting));
    const error = await failure(setUpRole(database));
    expect(error.message).toBe('Too weak: (password)');
    expect(inspect(error, { depth: null, showHidden: true })).not.toContain(password);
  });
});

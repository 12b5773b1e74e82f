import { type Database, END_IF_ABANDONED } from '@outflank/database';
import { Refused } from '@outflank/rules';
import { escapeIdentifier } from 'pg';
import type { EntityManager } from 'typeorm';
import { revokeDefaultPrivileges, isDenial } from './default-privileges';
import { EXTRA_RIGHTS, WRITABLE_SCHEMAS } from './extra-rights';
import { SQL_LIMITS } from './limits';
import { type Login, ROLE } from './login';
import { isVerifierRefused, type SetPassword, setPlainPassword, setVerifier, withoutPassword } from './password';

/** A session may change any of these. The limits are enforced by privileges and by `analyst-timeouts.ts`. */
const DEFAULTS = {
  search_path: 'analytics',
  default_transaction_read_only: 'on',
  statement_timeout: String(SQL_LIMITS.timeoutMs),
  idle_in_transaction_session_timeout: String(SQL_LIMITS.timeoutMs),
  work_mem: '16MB',
  max_parallel_workers_per_gather: '0',
  jit: 'off',
  timezone: 'UTC',
};

// From Postgres 16, CREATEROLE reaches only the roles that one has the admin option on.
const FACTS = `
  SELECT ${ROLE} AS role, current_database() AS database, current_user AS "user",
    (SELECT pg_get_userbyid(relowner) FROM pg_class WHERE oid = 'analyst_login'::regclass) AS owner,
    rolsuper AS "isSuperuser", rolsuper OR rolcreaterole AS "makesRoles",
    to_regrole(${ROLE}) IS NOT NULL AS "isMade",
    rolsuper OR current_setting('server_version_num')::int < 160000
      OR pg_has_role(to_regrole(${ROLE}), 'MEMBER WITH ADMIN OPTION') IS NOT FALSE AS "mayAlter",
    least(20, greatest(1, current_setting('max_connections')::int / 10)) AS connections
  FROM pg_roles WHERE rolname = current_user`;

interface RoleFacts
  extends
    Record<'role' | 'database' | 'user' | 'owner', string>,
    Record<'isSuperuser' | 'makesRoles' | 'isMade' | 'mayAlter', boolean> {
  connections: number;
}

/** One row, whose `state` changes whenever the role may need setting up again. */
export const STATE = `
  SELECT json_build_array(
    (SELECT password FROM analyst_login WHERE role = ${ROLE}),
    (SELECT array[oid::bigint, rolconnlimit] FROM pg_roles WHERE rolname = ${ROLE}),
    ARRAY(SELECT s FROM pg_db_role_setting, unnest(setconfig) s WHERE setrole = to_regrole(${ROLE}) ORDER BY s),
    ARRAY(SELECT relname FROM pg_class WHERE relnamespace = 'analytics'::regnamespace
      AND has_table_privilege(to_regrole(${ROLE}), oid, 'SELECT') IS NOT TRUE AND relkind = 'v' ORDER BY 1),
    ARRAY(${EXTRA_RIGHTS} ORDER BY 1)
  )::text AS state`;

export interface AnalystRole extends Login {
  /** What it can still do from a session of its own, where the owner lacks the right to forbid it. */
  readonly gaps: readonly string[];
  readonly state: string;
}

export const sqlIsOff = (reason: string): Refused =>
  new Refused({ code: 'unavailable', detail: `Read-only SQL is off: ${reason}` });

/** Makes the analyst role, or puts it back as it should be. Any number of nodes may do so at once. */
export async function setUpRole({ dataSource }: Database): Promise<AnalystRole> {
  const attempt = (setPassword: SetPassword): Promise<AnalystRole> =>
    dataSource.transaction('READ COMMITTED', (manager) => setUp(manager, setPassword));
  try {
    return await attempt(setVerifier).catch(async (error: unknown) => {
      if (!isVerifierRefused(error)) throw error;
      return attempt(setPlainPassword).catch((again: unknown) => {
        throw again instanceof Refused ? again : withoutPassword(again);
      });
    });
  } catch (error) {
    if (!isDenial(error)) throw error;
    throw sqlIsOff(`Postgres does not let Outflank's user set up the analyst role (${error.message}).`);
  }
}

/** The same, for someone who gets the password, and so is not held to a read-only transaction. */
export async function setUpRoleForLogin(database: Database): Promise<AnalystRole> {
  const role = await setUpRole(database);
  const [writable] = (await database.pool.query<{ schema: string }>(WRITABLE_SCHEMAS)).rows;
  if (!writable) return role;
  throw new Error(
    `The role ${role.role} could create objects in the schema ${writable.schema}. Grant that to the roles that ` +
      `need it, and run: REVOKE CREATE ON SCHEMA ${writable.schema} FROM PUBLIC, ${role.role}`,
  );
}

async function setUp(manager: EntityManager, setPassword: SetPassword): Promise<AnalystRole> {
  // An analyst who has altered the role in an open transaction must not tie up one of the games' connections.
  await manager.query(`${END_IF_ABANDONED}; SET LOCAL lock_timeout = '5s'; LOCK TABLE analyst_login IN EXCLUSIVE MODE`);
  const [facts] = await manager.query<[RoleFacts]>(FACTS);
  const { role, database } = facts;
  const user = escapeIdentifier(facts.user);
  if (!facts.makesRoles) {
    const remedy = `ALTER ROLE ${user} CREATEROLE`;
    throw sqlIsOff(`it runs under a role of its own, which Outflank's user may not make. Allow it with: ${remedy}`);
  }
  if (!facts.mayAlter) {
    const remedy = `GRANT ${role} TO ${user} WITH ADMIN OPTION`;
    throw sqlIsOff(`another user made its role, so Outflank's may not alter it. As a superuser, run: ${remedy}`);
  }

  // A copy of the database under another name has another role, and must not know the original's password.
  await manager.query('DELETE FROM analyst_login WHERE role <> $1', [role]);
  await manager.query('INSERT INTO analyst_login (role) VALUES ($1) ON CONFLICT DO NOTHING', [role]);
  const [{ password }] = await manager.query<[{ password: string }]>('SELECT password FROM analyst_login');
  await manager.query(definition(facts));
  await manager.query(await setPassword(role, password));
  // Otherwise the owner could not repair a role that a superuser has made.
  if (facts.isSuperuser && facts.owner !== facts.user) {
    await manager.query(`GRANT ${role} TO ${escapeIdentifier(facts.owner)} WITH ADMIN OPTION`);
  }
  // Only a member may see and end the role's sessions. A superuser counts as one.
  const [{ isMember }] = await manager.query<[{ isMember: boolean }]>(IS_MEMBER);
  // By name, since CURRENT_USER here crashes older Supabase clusters.
  if (!isMember) await manager.query(`GRANT ${role} TO ${user}`);
  const gaps = await revokeDefaultPrivileges(manager, role);

  const [fault] = await manager.query<{ excess: string }[]>(EXTRA_RIGHTS);
  if (fault) throw sqlIsOff(`the role ${role} ${fault.excess}`);
  const [again] = await manager.query<[{ isMember: boolean }]>(IS_MEMBER);
  if (!again.isMember) throw sqlIsOff(`${facts.user} could not end a runaway query, since it is NOINHERIT.`);
  const [{ state }] = await manager.query<[{ state: string }]>(STATE);
  return { role, password, database, gaps, state };
}

const IS_MEMBER = `SELECT pg_has_role(${ROLE}, 'USAGE') AS "isMember"`;

function definition(facts: RoleFacts): string {
  const [role, database] = [escapeIdentifier(facts.role), escapeIdentifier(facts.database)];
  const settings = Object.entries(DEFAULTS).map(([name, value]) => `ALTER ROLE ${role} SET ${name} = '${value}';`);
  return `
    ${facts.isMade ? 'ALTER' : 'CREATE'} ROLE ${role} LOGIN CONNECTION LIMIT ${facts.connections} VALID UNTIL 'infinity';
    ALTER ROLE ${role} RESET ALL;
    ALTER ROLE ${role} IN DATABASE ${database} RESET ALL;
    ${settings.join('\n')}
    GRANT CONNECT ON DATABASE ${database} TO ${role};
    GRANT USAGE ON SCHEMA analytics TO ${role};
    GRANT SELECT ON ALL TABLES IN SCHEMA analytics TO ${role};
    GRANT EXECUTE ON ALL FUNCTIONS IN SCHEMA analytics TO ${role};
    ALTER DEFAULT PRIVILEGES IN SCHEMA analytics GRANT SELECT ON TABLES TO ${role};`;
}

/** Revokes the access that every role has to `postgres` and `template1`. Only for a cluster of Outflank's own. */
export async function restrictDefaultDatabases({ pool }: Database): Promise<void> {
  await pool.query(`DO $$ BEGIN
    LOCK TABLE analyst_login IN EXCLUSIVE MODE;
    REVOKE ALL ON DATABASE postgres, template1 FROM PUBLIC;
  END $$`);
}

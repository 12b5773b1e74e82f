import { type Database, END_IF_ABANDONED } from '@outflank/database';
import { Refused } from '@outflank/rules';
import { escapeIdentifier, escapeLiteral } from 'pg';
import type { EntityManager } from 'typeorm';
import { revokeDefaultPrivileges, isDenial } from './default-privileges';
import { SQL_LIMITS } from './limits';
import { type Login, ROLE, scramVerifier } from './login';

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

const FACTS = `
  SELECT ${ROLE} AS role, current_database() AS database, current_schema() AS schema, current_user AS owner,
    (SELECT rolsuper OR rolcreaterole FROM pg_roles WHERE rolname = current_user) AS "makesRoles",
    EXISTS (SELECT FROM pg_roles WHERE rolname = ${ROLE}) AS "isMade",
    least(20, greatest(1, current_setting('max_connections')::int / 10)) AS connections`;

interface RoleFacts extends Record<'role' | 'database' | 'schema' | 'owner', string> {
  makesRoles: boolean;
  isMade: boolean;
  connections: number;
}

/** Extra rights that someone else gave the role. They are reported, not revoked. */
const EXTRA_RIGHTS = `
  SELECT 'has an attribute such as SUPERUSER or CREATEDB' AS excess FROM pg_roles
  WHERE rolname = ${ROLE} AND (rolsuper OR rolcreaterole OR rolcreatedb OR rolreplication OR rolbypassrls)
  UNION ALL
  SELECT 'is a member of ' || roleid::regrole FROM pg_auth_members WHERE member = to_regrole(${ROLE})
  UNION ALL
  SELECT 'has privileges on ' || oid::regclass FROM pg_class
  WHERE relnamespace = to_regnamespace(quote_ident(current_schema())) AND relkind IN ('r', 'p')
    AND has_schema_privilege(to_regrole(${ROLE}), relnamespace, 'USAGE')
    AND (has_any_column_privilege(to_regrole(${ROLE}), oid, 'SELECT, INSERT, UPDATE')
      OR has_table_privilege(to_regrole(${ROLE}), oid, 'DELETE, TRUNCATE'))`;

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
  try {
    return await dataSource.transaction('READ COMMITTED', setUp);
  } catch (error) {
    if (!isDenial(error)) throw error;
    throw sqlIsOff(`Postgres does not let Outflank's user set up the analyst role (${error.message}).`);
  }
}

async function setUp(manager: EntityManager): Promise<AnalystRole> {
  // An analyst who has altered the role in an open transaction must not tie up one of the games' connections.
  await manager.query(`${END_IF_ABANDONED}; SET LOCAL lock_timeout = '5s'; LOCK TABLE analyst_login IN EXCLUSIVE MODE`);
  const [facts] = await manager.query<[RoleFacts]>(FACTS);
  const { role, database, schema, owner } = facts;
  if (!facts.makesRoles) {
    const remedy = `ALTER ROLE ${escapeIdentifier(owner)} CREATEROLE`;
    throw sqlIsOff(`it runs under a role of its own, which Outflank's user may not make. Allow it with: ${remedy}`);
  }

  // A copy of the database under another name has another role, and must not know the original's password.
  await manager.query('DELETE FROM analyst_login WHERE role <> $1', [role]);
  await manager.query('INSERT INTO analyst_login (role) VALUES ($1) ON CONFLICT DO NOTHING', [role]);
  const [{ password }] = await manager.query<[{ password: string }]>('SELECT password FROM analyst_login');
  await manager.query(definition(facts, await scramVerifier(password)));
  // Only a member may see and end the role's sessions. A superuser counts as one.
  const [{ isMember }] = await manager.query<[{ isMember: boolean }]>(IS_MEMBER);
  if (!isMember) await manager.query(`GRANT ${escapeIdentifier(role)} TO CURRENT_USER`);
  const gaps = await revokeDefaultPrivileges(manager, role, database, schema);

  const [fault] = await manager.query<{ excess: string }[]>(EXTRA_RIGHTS);
  if (fault) throw sqlIsOff(`the role ${role} ${fault.excess}. Take that away.`);
  const [again] = await manager.query<[{ isMember: boolean }]>(IS_MEMBER);
  if (!again.isMember) throw sqlIsOff(`${owner} could not end a runaway query, since it is NOINHERIT.`);
  const [{ state }] = await manager.query<[{ state: string }]>(STATE);
  return { role, password, database, gaps, state };
}

const IS_MEMBER = `SELECT pg_has_role(${ROLE}, 'USAGE') AS "isMember"`;

function definition(facts: RoleFacts, verifier: string): string {
  const [role, database] = [escapeIdentifier(facts.role), escapeIdentifier(facts.database)];
  const settings = Object.entries(DEFAULTS).map(([name, value]) => `ALTER ROLE ${role} SET ${name} = '${value}';`);
  return `
    ${facts.isMade ? 'ALTER' : 'CREATE'} ROLE ${role} LOGIN CONNECTION LIMIT ${facts.connections}
      PASSWORD ${escapeLiteral(verifier)} VALID UNTIL 'infinity';
    ALTER ROLE ${role} RESET ALL;
    ALTER ROLE ${role} IN DATABASE ${database} RESET ALL;
    ${settings.join('\n')}
    GRANT CONNECT ON DATABASE ${database} TO ${role};
    GRANT USAGE ON SCHEMA analytics TO ${role};
    GRANT SELECT ON ALL TABLES IN SCHEMA analytics TO ${role};
    ALTER DEFAULT PRIVILEGES IN SCHEMA analytics GRANT SELECT ON TABLES TO ${role};`;
}

/** Revokes the access that every role has to `postgres` and `template1`. Only for a cluster of Outflank's own. */
export async function restrictDefaultDatabases({ pool }: Database): Promise<void> {
  await pool.query(`DO $$ BEGIN
    LOCK TABLE analyst_login IN EXCLUSIVE MODE;
    REVOKE ALL ON DATABASE postgres, template1 FROM PUBLIC;
  END $$`);
}

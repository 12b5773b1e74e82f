import { escapeIdentifier, escapeLiteral } from 'pg';
import type { EntityManager } from 'typeorm';
import { IS_DEDICATED, ROLES_IN_USE } from './other-roles';

/** Something that Postgres allows every role, and that only a superuser or the database's owner can take away. */
interface DefaultPrivilege {
  /** Completes "The analyst role can still". */
  readonly allows: string;
  /** An SQL condition, with the role's name as $1. */
  readonly isGranted: string;
  readonly revoke?: string;
}

const functionsLike = (pattern: string): string => `
  FROM pg_proc WHERE pronamespace = 'pg_catalog'::regnamespace AND proname ~ '^(${pattern})$'
    AND has_function_privilege('public', oid, 'EXECUTE')`;

/** The names in a statement, quoted. `keepers` lists the roles that keep what PUBLIC loses. */
type Names = Record<'role' | 'database' | 'keepers', string>;

interface SchemaFacts {
  schema: string;
  isDedicated: boolean;
}

const NAMES = `
  SELECT quote_ident(current_database()) AS database, quote_ident(current_schema()) AS schema,
    ${IS_DEDICATED} AS "isDedicated",
    (SELECT string_agg(quote_ident(rolname), ', ') FROM pg_roles
      WHERE rolname IN (current_user, 'pg_database_owner') OR oid IN (${ROLES_IN_USE})) AS keepers`;

const takeFromPublic = (privilege: string, keepers: string): string =>
  `GRANT ${privilege} TO ${keepers}; REVOKE ${privilege} FROM PUBLIC`;

const functions = (allows: string, pattern: string, keepers: string): DefaultPrivilege => ({
  allows,
  isGranted: `EXISTS (SELECT ${functionsLike(pattern)})`,
  revoke: `DO ${escapeLiteral(`DECLARE f regprocedure; BEGIN FOR f IN SELECT oid ${functionsLike(pattern)} LOOP
    EXECUTE format('${takeFromPublic('EXECUTE ON FUNCTION %1$s', '%2$s')}', f, ${escapeLiteral(keepers)});
  END LOOP; END`)}`,
});

const defaultPrivileges = ({ role, database, keepers }: Names): readonly DefaultPrivilege[] => [
  {
    allows: 'make temporary tables',
    isGranted: `has_database_privilege($1, current_database(), 'TEMP')`,
    revoke: takeFromPublic(`TEMP ON DATABASE ${database}`, keepers),
  },
  {
    allows: 'make schemas',
    isGranted: `has_database_privilege($1, current_database(), 'CREATE')`,
    revoke: takeFromPublic(`CREATE ON DATABASE ${database}`, keepers),
  },
  functions('store large objects', 'lo_.*|loread|lowrite', keepers),
  functions('take advisory locks', 'pg_(try_)?advisory_.*', keepers),
  functions("end other analysts' queries", 'pg_(terminate|cancel)_backend', keepers),
  functions('call pg_notify and pg_logical_emit_message', 'pg_notify|pg_logical_emit_message', keepers),
  {
    allows: 'run DO blocks',
    isGranted: `has_language_privilege($1, 'plpgsql', 'USAGE')`,
    revoke: takeFromPublic('USAGE ON LANGUAGE plpgsql', keepers),
  },
  {
    allows: 'fill the disk with temporary files',
    isGranted: `NOT EXISTS (SELECT FROM pg_roles, unnest(rolconfig) s WHERE rolname = $1 AND s LIKE 'temp_file_limit=%')`,
    revoke: `ALTER ROLE ${role} SET temp_file_limit = '1GB'`,
  },
  {
    allows: 'keep locks in a prepared transaction',
    isGranted: `current_setting('max_prepared_transactions') <> '0'`,
  },
];

/** Revokes the default privileges that the owner may revoke, and returns those that remain. Needs a transaction. */
export async function revokeDefaultPrivileges(manager: EntityManager, role: string): Promise<string[]> {
  const isGranted = async (condition: string): Promise<boolean> =>
    (await manager.query<unknown[]>(`SELECT $1::name WHERE ${condition}`, [role])).length > 0;
  const attempt = (sql: string) => manager.transaction((nested) => nested.query(sql)).catch(ignoreDenial);
  const [{ schema, isDedicated, ...names }] = await manager.query<[Omit<Names, 'role'> & SchemaFacts]>(NAMES);

  // Whoever can name a table can lock it for a moment. But other roles would lose their own tables with the schema.
  if (isDedicated && (await isGranted(`has_schema_privilege($1, current_schema(), 'USAGE, CREATE')`))) {
    await attempt(takeFromPublic(`ALL ON SCHEMA ${schema}`, names.keepers));
  }

  const gaps: string[] = [];
  for (const privilege of defaultPrivileges({ ...names, role: escapeIdentifier(role) })) {
    const { revoke, allows } = privilege;
    if (!(await isGranted(privilege.isGranted))) continue;
    if (revoke !== undefined) await attempt(revoke);
    // Checked again, since a REVOKE without the right to make it only warns.
    if (await isGranted(privilege.isGranted)) gaps.push(allows);
  }
  return gaps;
}

export const isDenial = (error: unknown): error is Error => (error as { code?: unknown }).code === '42501';

function ignoreDenial(error: unknown): void {
  if (!isDenial(error)) throw error;
}

import { escapeIdentifier } from 'pg';
import type { EntityManager } from 'typeorm';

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

/** The owner keeps these functions, since it takes advisory locks and ends analysts' sessions. */
const functions = (allows: string, pattern: string): DefaultPrivilege => ({
  allows,
  isGranted: `EXISTS (SELECT ${functionsLike(pattern)})`,
  revoke: `DO $$ DECLARE f regprocedure; BEGIN FOR f IN SELECT oid ${functionsLike(pattern)} LOOP
    EXECUTE format('GRANT EXECUTE ON FUNCTION %s TO pg_database_owner, CURRENT_USER', f);
    EXECUTE format('REVOKE EXECUTE ON FUNCTION %s FROM PUBLIC', f);
  END LOOP; END $$`,
});

const defaultPrivileges = (role: string, database: string, schema: string): readonly DefaultPrivilege[] => [
  {
    allows: 'make temporary tables or schemas',
    isGranted: `has_database_privilege($1, current_database(), 'TEMP, CREATE')`,
    revoke: `GRANT TEMP ON DATABASE ${database} TO CURRENT_USER; REVOKE TEMP, CREATE ON DATABASE ${database} FROM PUBLIC`,
  },
  {
    // Merely preparing a statement locks the tables that it names, before any privilege on them is checked.
    allows: `name the tables of the schema ${schema}`,
    isGranted: `has_schema_privilege($1, current_schema(), 'USAGE, CREATE')`,
    revoke: `GRANT ALL ON SCHEMA ${schema} TO CURRENT_USER; REVOKE ALL ON SCHEMA ${schema} FROM PUBLIC`,
  },
  functions('store large objects', 'lo_.*|loread|lowrite'),
  functions('take advisory locks', 'pg_(try_)?advisory_.*'),
  functions("end other analysts' queries", 'pg_(terminate|cancel)_backend'),
  functions('call pg_notify and pg_logical_emit_message', 'pg_notify|pg_logical_emit_message'),
  {
    allows: 'run DO blocks',
    isGranted: `has_language_privilege($1, 'plpgsql', 'USAGE')`,
    revoke: `GRANT USAGE ON LANGUAGE plpgsql TO pg_database_owner, CURRENT_USER;
      REVOKE USAGE ON LANGUAGE plpgsql FROM PUBLIC`,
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
export async function revokeDefaultPrivileges(
  manager: EntityManager,
  role: string,
  database: string,
  schema: string,
): Promise<string[]> {
  const isGranted = async (privilege: DefaultPrivilege): Promise<boolean> =>
    (await manager.query<unknown[]>(`SELECT $1::name WHERE ${privilege.isGranted}`, [role])).length > 0;

  const gaps: string[] = [];
  for (const privilege of defaultPrivileges(
    escapeIdentifier(role),
    escapeIdentifier(database),
    escapeIdentifier(schema),
  )) {
    const { revoke, allows } = privilege;
    if (!(await isGranted(privilege))) continue;
    if (revoke !== undefined) await manager.transaction((nested) => nested.query(revoke)).catch(ignoreDenial);
    // Checked again, since a REVOKE without the right to make it only warns.
    if (await isGranted(privilege)) gaps.push(allows);
  }
  return gaps;
}

export const isDenial = (error: unknown): error is Error => (error as { code?: unknown }).code === '42501';

function ignoreDenial(error: unknown): void {
  if (!isDenial(error)) throw error;
}

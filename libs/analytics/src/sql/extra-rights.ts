import { ROLE } from './login';

const ANALYST = `to_regrole(${ROLE})`;

/** The schemas that Outflank may share with another application, where the analyst role can use them. */
const SHARED_SCHEMAS = `
  SELECT oid FROM pg_namespace
  WHERE nspname IN (current_schema(), 'public') AND has_schema_privilege(${ANALYST}, oid, 'USAGE')`;

// An extension decides for itself what every role may see, as PostGIS does with its list of projections.
const isNoExtensions = (catalog: string): string =>
  `NOT EXISTS (SELECT FROM pg_depend WHERE classid = '${catalog}'::regclass AND objid = ${catalog}.oid AND deptype = 'e')`;

/** Rights that someone else gave the role, or gave to every role. They are not Outflank's to revoke. */
export const EXTRA_RIGHTS = `
  SELECT 'has an attribute such as SUPERUSER or CREATEDB. Take that away.' AS excess FROM pg_roles
  WHERE rolname = ${ROLE} AND (rolsuper OR rolcreaterole OR rolcreatedb OR rolreplication OR rolbypassrls)
  UNION ALL
  SELECT format('is a member of %s. Take that away.', roleid::regrole) FROM pg_auth_members WHERE member = ${ANALYST}
  UNION ALL
  SELECT format('has privileges on %1$s. Grant them to the roles that need them, and run: REVOKE ALL ON %1$s FROM PUBLIC, %2$s',
    oid::regclass, ${ROLE})
  FROM pg_class
  WHERE relnamespace IN (${SHARED_SCHEMAS}) AND relkind IN ('r', 'p', 'v', 'm', 'f') AND ${isNoExtensions('pg_class')}
    AND (has_any_column_privilege(${ANALYST}, oid, 'SELECT, INSERT, UPDATE')
      OR has_table_privilege(${ANALYST}, oid, 'DELETE, TRUNCATE'))
  UNION ALL
  SELECT format('can call %1$s, which runs with its owner''s rights. Grant it to the roles that need it, and run: '
    'REVOKE ALL ON ROUTINE %1$s FROM PUBLIC, %2$s', oid::regprocedure, ${ROLE})
  FROM pg_proc
  WHERE prosecdef AND pronamespace IN (${SHARED_SCHEMAS}) AND ${isNoExtensions('pg_proc')}
    AND prorettype NOT IN ('trigger'::regtype, 'event_trigger'::regtype)
    AND has_function_privilege(${ANALYST}, oid, 'EXECUTE')`;

/** A schema in which a session of the role's own could leave a function, for the owner to call by mistake. */
export const WRITABLE_SCHEMAS = `
  SELECT quote_ident(nspname) AS schema FROM pg_namespace
  WHERE nspname IN (current_schema(), 'public') AND has_schema_privilege(${ANALYST}, oid, 'CREATE')`;

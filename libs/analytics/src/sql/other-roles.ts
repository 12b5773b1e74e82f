import { ROLE_PREFIX } from './login';

const ORDINARY_ROLES = `SELECT oid FROM pg_roles WHERE NOT rolsuper AND rolname !~ '^(pg_|${ROLE_PREFIX})'`;

/** SQL for the roles that own something in this database or hold a grant in it, such as another application's. */
export const ROLES_IN_USE = `
  ${ORDINARY_ROLES} AND oid IN (
    SELECT refobjid FROM pg_shdepend, pg_database here
    WHERE datname = current_database() AND refclassid = 'pg_authid'::regclass
      AND (dbid = here.oid OR (classid = 'pg_database'::regclass AND objid = here.oid)))`;

/** An SQL condition: no role but Outflank's could be using this database. */
export const IS_DEDICATED = `NOT EXISTS (
  ${ORDINARY_ROLES} AND has_database_privilege(oid, current_database(), 'CONNECT')
    AND oid <> (SELECT relowner FROM pg_class WHERE oid = 'analyst_login'::regclass))`;

import { ANALYST_ROLE } from '@outflank/analytics';
import { KEPT_TABLES, LEFT_OUT_TABLES } from '@outflank/archive';
import type { EntityManager } from 'typeorm';
import { VIEWS } from './views';

// By name, since another application may have objects in the same schema, under the same owner.
const RELATIONS = [
  ...KEPT_TABLES.map(({ name }) => name),
  ...Object.values(LEFT_OUT_TABLES).flat(),
  ...VIEWS.map(({ name }) => `analytics.${name}`),
];
const FUNCTIONS = [
  'refuse_event_change()',
  'append_events(jsonb, integer)',
  'lock_event_log(integer)',
  'record_identity_changes()',
  'append_streams(text[], uuid[], integer[], integer[], text[], smallint[], text[], uuid[], boolean[], jsonb, bigint, integer)',
  'analytics.wilson(float8, float8)',
];

const QUALIFIED = `CASE WHEN name LIKE 'analytics.%' THEN name ELSE format('%I.%s', current_schema(), name) END`;

// Revoking on a table revokes on its columns too. A function with no list of its own is open to PUBLIC.
const STATEMENTS = `
  WITH listed AS (SELECT to_regclass(${QUALIFIED})::oid AS oid FROM unnest($1::text[]) name),
  relations AS (
    SELECT * FROM pg_class WHERE oid IN (TABLE listed) OR (relkind = 'S' AND oid IN (
      SELECT objid FROM pg_depend
      WHERE classid = 'pg_class'::regclass AND refclassid = classid AND refobjid IN (TABLE listed)))
  ),
  objects (object, namespace, owner, acl, reading) AS (
    SELECT 'TABLE ' || oid::regclass, relnamespace, relowner, relacl, 'SELECT' FROM relations
    UNION ALL
    SELECT 'TABLE ' || oid::regclass, relnamespace, relowner, attacl, 'SELECT'
    FROM relations JOIN pg_attribute ON attrelid = oid AND NOT attisdropped
    UNION ALL
    SELECT 'FUNCTION ' || oid::regprocedure, pronamespace, proowner, coalesce(proacl, acldefault('f', proowner)), 'EXECUTE'
    FROM pg_proc WHERE oid IN (SELECT to_regprocedure(${QUALIFIED}) FROM unnest($2::text[]) name)
    UNION ALL
    SELECT 'SCHEMA analytics', oid, nspowner, nspacl, 'USAGE' FROM pg_namespace WHERE nspname = 'analytics'
  ),
  grants AS (
    SELECT *, namespace = to_regnamespace('analytics') AND privilege_type = reading AS is_for_analysts
    FROM objects, aclexplode(acl) WHERE grantee <> owner AND pg_has_role(owner, 'USAGE')
  ),
  analyst AS (SELECT oid FROM pg_roles WHERE rolname = ${ANALYST_ROLE})
  SELECT format('REVOKE %s ON %s FROM %s CASCADE', privilege_type, object,
    CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END) AS statement
  FROM grants WHERE (is_for_analysts AND grantee IN (TABLE analyst)) IS NOT TRUE
  UNION
  -- What the analyst role may read, and had only as one of PUBLIC.
  SELECT format('GRANT %s ON %s TO %s', reading, object, analyst.oid::regrole) FROM grants, analyst
  WHERE is_for_analysts AND grantee = 0 AND reading = 'EXECUTE'`;

/**
 * Leaves Outflank's objects to their owner, and the analytics to the analyst role too. A database's default privileges
 * can grant each new object to others, as Supabase's do to the role behind its public API.
 */
export async function revokeGrants(manager: EntityManager): Promise<void> {
  const rows = await manager.query<{ statement: string }[]>(STATEMENTS, [RELATIONS, FUNCTIONS]);
  if (rows.length > 0) await manager.query(rows.map(({ statement }) => statement).join(';'));
}

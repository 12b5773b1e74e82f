import type { DataSource } from 'typeorm';

/**
 * insufficient_privilege; invalid_schema_name, where the user can use no schema at all; and duplicate_table, where it
 * cannot see another role's table.
 */
const DENIALS = ['42501', '3F000', '42P07'];

const RIGHTS = `
  SELECT quote_ident(current_user) AS "user", quote_ident(current_database()) AS database,
    quote_ident(coalesce(current_schema(), 'public')) AS schema,
    coalesce(has_schema_privilege(current_schema(), 'CREATE'), false) AS "makesTables",
    has_database_privilege(current_database(), 'CREATE') AS "makesSchemas",
    (SELECT relowner::regrole::text FROM pg_class
      WHERE oid = to_regclass('outflank_migrations') AND NOT pg_has_role(relowner, 'USAGE')) AS "otherOwner"`;

interface Rights extends Record<'user' | 'database' | 'schema', string> {
  makesTables: boolean;
  makesSchemas: boolean;
  otherOwner: string | null;
}

/** Adds the remedy to a migration's error, if the user lacks a right. It asks Postgres, whose messages are translated. */
export async function explainMissingRights(dataSource: DataSource, error: unknown): Promise<unknown> {
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (!DENIALS.includes(code)) return error;
  const [rights] = await dataSource.query<[Rights]>(RIGHTS);
  const remedy = remedyFor(rights);
  return remedy === undefined
    ? error
    : new Error(`Cannot migrate the database: ${message}. ${remedy}`, { cause: error });
}

function remedyFor({ user, database, schema, makesTables, makesSchemas, otherOwner }: Rights): string | undefined {
  if (otherOwner !== null) return `Outflank's tables belong to ${otherOwner}, so connect as that role, not as ${user}.`;
  const grants = [
    ...(makesTables ? [] : [`GRANT USAGE, CREATE ON SCHEMA ${schema} TO ${user};`]),
    ...(makesSchemas ? [] : [`GRANT CREATE ON DATABASE ${database} TO ${user};`]),
  ];
  return grants.length > 0 ? `As the owner of ${database}, and connected to it, run: ${grants.join(' ')}` : undefined;
}

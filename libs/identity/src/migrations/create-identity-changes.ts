import type { MigrationInterface, QueryRunner } from 'typeorm';

// Nodes do not cache that a player or a token is missing, but they do cache that a game has no label.
const TRIGGERS = [
  { table: 'players', kind: 'player', key: 'id', on: ['UPDATE OLD', 'DELETE OLD'] },
  { table: 'sessions', kind: 'token', key: 'token_hash', on: ['UPDATE OLD', 'DELETE OLD'] },
  { table: 'api_keys', kind: 'token', key: 'token_hash', on: ['UPDATE OLD', 'DELETE OLD'] },
  { table: 'game_labels', kind: 'label', key: 'game_id', on: ['INSERT NEW', 'UPDATE OLD', 'UPDATE NEW', 'DELETE OLD'] },
];

export class CreateIdentityChanges1798000002000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE identity_changes (
        xid  xid8 NOT NULL DEFAULT pg_current_xact_id(),
        kind text NOT NULL,
        key  text
      );
      CREATE INDEX ON identity_changes (xid);
      ALTER TABLE identity_changes REPLICA IDENTITY FULL;
      COMMENT ON TABLE identity_changes IS 'What nodes must drop from their caches. A null key means all of its kind.';

      CREATE FUNCTION record_identity_changes() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        EXECUTE format(
          'WITH keys AS (SELECT %2$I::text AS key FROM changed WHERE %2$I IS NOT NULL LIMIT 1001)
           INSERT INTO %1$I.identity_changes (kind, key)
           SELECT DISTINCT $1, CASE WHEN (SELECT count(*) FROM keys) <= 1000 THEN key END FROM keys',
          TG_TABLE_SCHEMA, TG_ARGV[1]
        ) USING TG_ARGV[0];
        RETURN NULL;
      END $$;
    `);
    for (const { table, kind, key, on } of TRIGGERS) {
      for (const each of on) {
        const name = `record_${each.replace(' ', '_').toLowerCase()}`;
        await runner.query(`
          CREATE TRIGGER ${name} AFTER ${each.replace(' ', ` ON ${table} REFERENCING `)} TABLE AS changed
          EXECUTE FUNCTION record_identity_changes('${kind}', '${key}');
          ALTER TABLE ${table} ENABLE ALWAYS TRIGGER ${name};
        `);
      }
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP FUNCTION record_identity_changes CASCADE; DROP TABLE identity_changes');
  }
}

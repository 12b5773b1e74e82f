import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateEventLog1798000000100 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // Fixed-width columns come first, widest first, so that no row carries padding.
    await runner.query(`
      CREATE TABLE events (
        sequence       bigint PRIMARY KEY,
        at             timestamptz NOT NULL,
        fingerprint    bigint,
        version        integer NOT NULL,
        schema_version smallint NOT NULL,
        ends_command   boolean NOT NULL,
        actor          uuid,
        key_hash       uuid,
        stream         text COLLATE "C" NOT NULL,
        type           text NOT NULL,
        command        text NOT NULL,
        data           jsonb NOT NULL,
        CONSTRAINT events_stream_version UNIQUE (stream, version)
      );
      CREATE UNIQUE INDEX events_key_hash ON events (key_hash) WHERE key_hash IS NOT NULL;

      CREATE TABLE event_log_lock ();
      COMMENT ON TABLE event_log_lock IS 'Always empty. Every append locks it, so sequence order is commit order.';

      CREATE FUNCTION refuse_event_change() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        RAISE EXCEPTION 'The event log is append-only: % is refused.', TG_OP;
      END $$;
      CREATE TRIGGER events_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_event_change();

      CREATE TABLE projection_checkpoints (
        name     text PRIMARY KEY,
        sequence bigint NOT NULL
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE projection_checkpoints, event_log_lock, events; DROP FUNCTION refuse_event_change');
  }
}

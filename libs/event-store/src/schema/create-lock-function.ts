import type { MigrationInterface, QueryRunner } from 'typeorm';

/** `lock_event_log` begins every append. It gives the last sequence, and the time for the new events. */
export class CreateLockFunction1798000000102 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE FUNCTION lock_event_log(lock_timeout_ms integer, OUT head bigint, OUT moment timestamptz)
        LANGUAGE plpgsql
      AS $$
      BEGIN
        -- At a stricter level the snapshot is older than the lock, and would miss the last writer's rows.
        IF current_setting('transaction_isolation') <> 'read committed' THEN
          RAISE EXCEPTION 'Appends need READ COMMITTED. Set default_transaction_isolation to it for this role.';
        END IF;
        IF current_setting('synchronous_commit') = 'off' THEN
          PERFORM set_config('synchronous_commit', 'on', true);
        END IF;
        PERFORM set_config('lock_timeout', lock_timeout_ms::text, true);
        LOCK TABLE event_log_lock IN EXCLUSIVE MODE;

        SELECT e.sequence, e.at INTO head, moment FROM events e ORDER BY e.sequence DESC LIMIT 1;
        head := coalesce(head, 0);
        moment := greatest(moment, date_trunc('milliseconds', clock_timestamp()));
      END $$
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP FUNCTION lock_event_log');
  }
}

import type { MigrationInterface, QueryRunner } from 'typeorm';

/**
 * `append_streams` stores whole new streams, and skips those whose key is in the log. All data comes as arguments, so
 * Postgres has received and parsed it before the lock is taken. `names` and `keys` have an entry for each stream, and
 * the others one for each event, whose stream is the one at `places`. Set-returning functions in one select list
 * advance together. The planner settings are those of `append_events`.
 */
export class CreateBulkFunction1798000000103 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE FUNCTION append_streams(
        names text[], keys uuid[],
        places integer[], versions integer[], types text[], schema_versions smallint[],
        commands text[], actors uuid[], ends boolean[], payloads jsonb,
        seen bigint, lock_timeout_ms integer,
        OUT stored boolean[], OUT head bigint, OUT other_commands integer
      )
        LANGUAGE plpgsql
        SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan
      AS $$
      DECLARE
        moment timestamptz;
        added bigint;
        -- Text in an array is found by walking it; in jsonb it is found at once.
        streams jsonb := to_jsonb(names);
      BEGIN
        SELECT l.head, l.moment INTO head, moment FROM lock_event_log(lock_timeout_ms) l;

        -- Only an ordinary command has a fingerprint, so two imports do not make way for each other.
        SELECT count(e.fingerprint) INTO other_commands
        FROM events e WHERE e.sequence > greatest(coalesce(seen, head), head - 10000);

        SELECT array_agg(known.sequence IS NULL ORDER BY k.place) INTO stored
        FROM unnest(keys) WITH ORDINALITY AS k (key, place)
        LEFT JOIN LATERAL (SELECT e.sequence FROM events e WHERE e.key_hash = k.key LIMIT 1) known ON true;

        INSERT INTO events (sequence, at, version, schema_version, ends_command, actor, key_hash, stream, type, command, data)
        SELECT head + row_number() OVER (), moment, e.version, e.schema_version, e.ends_command, e.actor,
          CASE WHEN e.version = 1 THEN keys[e.place] END, streams ->> (e.place - 1), e.type, e.command, e.data
        FROM (
          SELECT unnest(places) AS place, unnest(versions) AS version, unnest(types) AS type,
            unnest(schema_versions) AS schema_version, unnest(commands) AS command, unnest(actors) AS actor,
            unnest(ends) AS ends_command, jsonb_array_elements(payloads) AS data
        ) e
        WHERE stored[e.place];
        GET DIAGNOSTICS added = ROW_COUNT;
        head := head + added;
      END $$
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP FUNCTION append_streams');
  }
}

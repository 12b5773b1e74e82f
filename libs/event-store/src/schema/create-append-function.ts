import type { MigrationInterface, QueryRunner } from 'typeorm';

/**
 * `append_events` takes a JSON array of commands, at most one per stream and per key, and answers one row for each.
 * The planner settings and the LIMIT in each lookup keep it on index probes: Postgres caches a function's plans,
 * and one made while the table was empty would scan it for as long as the connection lasts.
 */
export class CreateAppendFunction1798000000101 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE FUNCTION append_events(commands jsonb, lock_timeout_ms integer)
        RETURNS TABLE (outcome text, first_sequence bigint, stored_at timestamptz, current_version integer)
        LANGUAGE plpgsql
        SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan
      AS $$
      DECLARE
        head bigint;
        moment timestamptz;
      BEGIN
        SELECT l.head, l.moment INTO head, moment FROM lock_event_log(lock_timeout_ms) l;

        RETURN QUERY
        WITH judged AS (
          SELECT c.*, latest.version,
            coalesce(keyed.sequence, resent.sequence) AS earlier_sequence,
            coalesce(keyed.at, resent.at) AS earlier_at,
            CASE
              WHEN keyed.fingerprint = c.fingerprint THEN 'duplicate'
              WHEN keyed.sequence IS NOT NULL THEN 'key-reused'
              WHEN resent.sequence IS NOT NULL THEN 'appended'
              WHEN coalesce(latest.version, 0) = c.expected THEN 'appended'
              ELSE 'conflict'
            END AS verdict
          FROM ROWS FROM (jsonb_to_recordset(commands) AS (
            stream text, expected bigint, command text, actor uuid, key uuid, fingerprint bigint, events jsonb
          )) WITH ORDINALITY AS c (stream, expected, command, actor, key, fingerprint, events, place)
          LEFT JOIN LATERAL (
            SELECT e.sequence, e.at, e.fingerprint FROM events e WHERE e.key_hash = c.key LIMIT 1
          ) keyed ON true
          LEFT JOIN LATERAL (
            SELECT e.version FROM events e WHERE e.stream = c.stream ORDER BY e.version DESC LIMIT 1
          ) latest ON true
          -- A command with no key has a random fingerprint, by which it is known if it is sent again.
          LEFT JOIN LATERAL (
            SELECT e.sequence, e.at FROM events e
            WHERE c.key IS NULL AND latest.version > c.expected
              AND e.stream = c.stream AND e.version = c.expected + 1 AND e.fingerprint = c.fingerprint
            LIMIT 1
          ) resent ON true
        ), numbered AS (
          SELECT j.*, j.verdict = 'appended' AND j.earlier_sequence IS NULL AS fresh,
            head + coalesce(sum(jsonb_array_length(j.events))
              FILTER (WHERE j.verdict = 'appended' AND j.earlier_sequence IS NULL)
              OVER (ORDER BY j.place ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING), 0) AS preceding_sequence
          FROM judged j
        ), inserted AS (
          INSERT INTO events (
            sequence, at, fingerprint, version, schema_version, ends_command, actor, key_hash, stream, type, command, data
          )
          SELECT n.preceding_sequence + e.place, moment, CASE WHEN e.place = 1 THEN n.fingerprint END,
            n.expected + e.place, (e.event ->> 'schemaVersion')::smallint, e.place = jsonb_array_length(n.events),
            n.actor, CASE WHEN e.place = 1 THEN n.key END, n.stream, e.event ->> 'type', n.command, e.event -> 'data'
          FROM numbered n, jsonb_array_elements(n.events) WITH ORDINALITY AS e (event, place)
          WHERE n.fresh
        )
        SELECT n.verdict,
          CASE WHEN n.fresh THEN n.preceding_sequence + 1 ELSE n.earlier_sequence END,
          CASE WHEN n.fresh THEN moment ELSE n.earlier_at END,
          coalesce(n.version, 0)
        FROM numbered n ORDER BY n.place;
      END $$
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP FUNCTION append_events');
  }
}

import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The interval that the routes give, so that a query needs no formula of its own. */
export class CreateWilson1798000000821 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE FUNCTION analytics.wilson(hits float8, total float8) RETURNS TABLE (share float8, low float8, high float8)
      LANGUAGE sql IMMUTABLE PARALLEL SAFE ROWS 1 AS $$
        SELECT round((hits / nullif(total, 0))::numeric, 4)::float8,
          round(greatest(0, centre - reach)::numeric, 4)::float8,
          round(least(1, centre + reach)::numeric, 4)::float8
        FROM (SELECT 1.959964::float8 AS z) normal, LATERAL (
          SELECT (hits + z ^ 2 / 2) / (total + z ^ 2) AS centre,
            z * sqrt(hits * (total - hits) / nullif(total, 0) + z ^ 2 / 4) / (total + z ^ 2) AS reach
        ) parts
      $$;
      COMMENT ON FUNCTION analytics.wilson IS 'A share with its 95% Wilson interval. Call it in FROM.';
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP FUNCTION analytics.wilson');
  }
}

/** Undoes these migrations and runs them again. It gives how many games are left before the projection goes on. */
export function gamesAfterMigrating({ database }, migrations): Promise<number> {
  return database.dataSource.transaction(async ({ queryRunner }) => {
    await queryRunner.query("SELECT FROM projection_checkpoints WHERE name = 'analytics' FOR UPDATE");
    for (const migration of migrations.toReversed()) await migration.down(queryRunner);
    for (const migration of migrations) await migration.up(queryRunner);
    return (await queryRunner.query('SELECT id FROM analytics.games')).length;
  });
}

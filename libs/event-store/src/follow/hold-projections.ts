import type { EntityManager } from 'typeorm';

/**
 * Waits for these projections' batches in progress, and lets none begin until the transaction ends. It is for changing
 * something outside the log that they copy, together with their copies.
 */
export async function holdProjections(manager: EntityManager, names: readonly string[]): Promise<void> {
  for (const name of names.toSorted()) {
    await manager.query('INSERT INTO projection_checkpoints (name, sequence) VALUES ($1, 0) ON CONFLICT DO NOTHING', [
      name,
    ]);
    await manager.query('SELECT FROM projection_checkpoints WHERE name = $1 FOR UPDATE', [name]);
  }
}

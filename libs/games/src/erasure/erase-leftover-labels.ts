import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Completes earlier erasures, which kept the label of a game that the player had left or was only invited to. */
export class EraseLeftoverLabels1798000000902 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DELETE FROM game_labels l WHERE EXISTS (
        SELECT FROM events e, players p
        WHERE e.stream = 'game/' || l.game_id AND e.type IN ('GameCreated', 'PlayerLeft') AND p.name IS NULL
          AND p.id = ANY (ARRAY(SELECT value::uuid FROM jsonb_each_text(e.data -> 'reserved')) || (e.data ->> 'playerId')::uuid)
      )`);
  }

  /** What was erased stays erased. */
  down(): Promise<void> {
    return Promise.resolve();
  }
}

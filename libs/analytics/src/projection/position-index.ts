import type { EntityManager } from 'typeorm';

// The index's keys are random, so adding millions of them one by one takes several times as long as building it anew.
// It is therefore dropped while more than half of a large log remains to be applied. Searches then scan.

const NAME = 'stats_moves_position_idx';
const FAR_BEHIND = 500_000;

const DROP = `
  DO $$ BEGIN
    SET LOCAL lock_timeout = '50ms';
    DROP INDEX ${NAME};
  EXCEPTION WHEN lock_not_available THEN
    -- An export is reading the table, and waiting for it would hold up every other reader.
  END $$`;

const BUILD = `
  SET LOCAL maintenance_work_mem = '128MB';
  CREATE INDEX ${NAME} ON stats_moves (position_key, game_id) WHERE position_key IS NOT NULL`;

/** Called with each batch. `through` is the batch's last sequence. */
export async function maintainPositionIndex(manager: EntityManager, through: number): Promise<void> {
  const [state] = await manager.query<{ built: boolean; head: string }[]>(
    `SELECT to_regclass('${NAME}') IS NOT NULL AS built, max(sequence) AS head FROM events`,
  );
  const ahead = Number(state?.head) - through;
  if (state?.built && ahead > Math.max(FAR_BEHIND, through)) await manager.query(DROP);
  if (state?.built || ahead > FAR_BEHIND / 100) return;
  await manager.query(BUILD);
  if (through > FAR_BEHIND) await manager.query('ANALYZE stats_games, stats_seats, stats_moves, stats_openings');
}

export const DROP_POSITION_INDEX = `DROP INDEX IF EXISTS ${NAME}`;

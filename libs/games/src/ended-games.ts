// Filters that let a projection skip most events of a game that ends within the current batch, as every imported game
// does. $1 and $2 are the batch's bounds.

const ENDED = `SELECT stream FROM events WHERE sequence > $1 AND sequence <= $2 AND type = 'GameEnded'`;

export const STILL_UNFINISHED = `stream NOT IN (${ENDED})`;

export const LAST_PLY = `
  sequence IN (
    SELECT last.sequence FROM (${ENDED}) ended, LATERAL (
      SELECT sequence FROM events WHERE stream = ended.stream AND data ? 'ply' ORDER BY version DESC LIMIT 1
    ) last
  )`;

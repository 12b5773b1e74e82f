// For projections that need little of a game that ends within the batch in hand, as every imported game does.
// $1 and $2 are the batch's bounds.

const ENDED = `SELECT stream FROM events WHERE sequence > $1 AND sequence <= $2 AND type = 'GameEnded'`;

export const GOES_ON = `stream NOT IN (${ENDED})`;

export const LAST_PLY = `
  sequence IN (
    SELECT last.sequence FROM (${ENDED}) ended, LATERAL (
      SELECT sequence FROM events WHERE stream = ended.stream AND data ? 'ply' ORDER BY version DESC LIMIT 1
    ) last
  )`;

import type { Projection } from '@outflank/event-store';
import { gameIdOf } from '@outflank/games';
import { rateFrom } from './rate-from';
import { readRatedSeats, type RatedSeat } from './rated-seats';

type Changed = Pick<RatedSeat, 'variant' | 'ended_sequence' | 'player_id'>;

const ADD = 'INSERT INTO rated_seats SELECT * FROM json_populate_recordset(NULL::rated_seats, $1)';
const REMOVE = `
  WITH removed AS (DELETE FROM rated_seats WHERE game_id = ANY ($1) RETURNING *)
  SELECT variant, ended_sequence::float8, player_id FROM removed`;

/** Keeps a row for each seat of each rated game that counts, and each player's latest figures in each variant. */
export const ratingsProjection: Projection = {
  name: 'ratings',
  lowPriority: true,
  // A subquery that gives a value runs only for the ends. Postgres could turn an EXISTS into a scan of the whole log.
  eventFilter: `
    CASE WHEN type IN ('GameEnded', 'GameVoided') THEN (
      SELECT data @> '{"origin": "play", "tags": {"rated": true}}' FROM events created
      WHERE created.stream = events.stream AND created.version = 1
    ) END`,

  async apply(events, manager) {
    // Some hosts round floats on output, and the figures would then depend on where a batch begins.
    await manager.query('SET LOCAL extra_float_digits = 3');
    const added = await readRatedSeats(
      manager,
      events.filter(({ type }) => type === 'GameEnded'),
    );
    if (added.length > 0) await manager.query(ADD, [JSON.stringify(added)]);
    const voided = events.filter(({ type }) => type === 'GameVoided').map(({ stream }) => gameIdOf(stream));
    const removed = voided.length > 0 ? await manager.query<Changed[]>(REMOVE, [voided]) : [];

    const firstChange = new Map<string, number>();
    for (const { variant, ended_sequence } of [...added, ...removed])
      firstChange.set(variant, Math.min(ended_sequence, firstChange.get(variant) ?? Infinity));
    for (const [variant, sequence] of firstChange) {
      const players = removed.filter((seat) => seat.variant === variant).map(({ player_id }) => player_id);
      await rateFrom(manager, variant, sequence, players);
    }
  },

  // TRUNCATE would wait for analysts' queries.
  async reset(manager) {
    await manager.query('DELETE FROM rated_seats; DELETE FROM current_ratings');
  },
};

import type { Projection, StoredEvent } from '@outflank/event-store';
import { isEvent, turnFieldsOf, type Clock, type Seat } from '@outflank/rules';
import { gameIdOf } from '../game-stream';

/** A game that has a bot or a clock, and has not ended. */
interface Row {
  readonly game_id: string;
  readonly bot_seats: readonly Seat[];
  /** Null unless a bot is on turn. */
  readonly bot_turn_since: Date | string | null;
  readonly deadline: Date | string | null;
}

const SAVE = `
  INSERT INTO agenda SELECT * FROM jsonb_populate_recordset(NULL::agenda, $1)
  ON CONFLICT (game_id) DO UPDATE
  SET bot_seats = excluded.bot_seats, bot_turn_since = excluded.bot_turn_since, deadline = excluded.deadline`;

// Only the events of games that are in the table, or that this batch adds to it, are read.
const RELEVANT_EVENTS = `
  stream IN (
    SELECT 'game/' || game_id FROM agenda
    UNION ALL
    SELECT stream FROM events WHERE sequence > $1 AND sequence <= $2
      AND (type = 'PlayerJoined' AND data -> 'bot' <> 'null' OR type = 'GameStarted' AND data ? 'deadline')
  )`;

export const pendingWorkProjection: Projection = {
  name: 'agenda',
  eventFilter: RELEVANT_EVENTS,

  async apply(events, manager) {
    const ids = new Set(events.flatMap(({ stream }) => gameIdOf(stream) ?? []));
    const before = await manager.query<Row[]>('SELECT * FROM agenda WHERE game_id = ANY($1)', [[...ids]]);
    const after = new Map(before.map((row) => [row.game_id, row]));
    for (const event of events) {
      const id = gameIdOf(event.stream);
      if (id === null) continue;
      const row = evolveRow(
        after.get(id) ?? { game_id: id, bot_seats: [], bot_turn_since: null, deadline: null },
        event,
      );
      if (isEvent(event, 'GameEnded') || (row.bot_seats.length === 0 && row.deadline === null)) after.delete(id);
      else after.set(id, row);
    }
    const ended = before.map((row) => row.game_id).filter((id) => !after.has(id));
    if (after.size > 0) await manager.query(SAVE, [JSON.stringify([...after.values()])]);
    if (ended.length > 0) await manager.query('DELETE FROM agenda WHERE game_id = ANY($1)', [ended]);
  },

  async reset(manager) {
    await manager.query('DELETE FROM agenda');
  },
};

function evolveRow(row: Row, event: StoredEvent): Row {
  const { at } = event;
  const { deadline = null } = event.data as Partial<Clock>;
  const { next } = turnFieldsOf(event);
  if (isEvent(event, 'PlayerJoined') && event.data.bot)
    return { ...row, bot_seats: [...row.bot_seats, event.data.seat] };
  if (next === undefined) return row;
  return { ...row, deadline, bot_turn_since: next !== null && row.bot_seats.includes(next) ? at : null };
}

import { randomUUID } from 'node:crypto';
import type { Database } from '@outflank/database';

type Command = { stream: string; events: [type: string, data: object][] };

export interface WrittenGame {
  id: string;
  variant: string;
  players: string[];
  /** An index into `players`, or how the game ends without a winner. */
  winner: number | 'draw' | 'void';
  rated: boolean;
}

export const writtenGame = (game: Partial<WrittenGame> & Pick<WrittenGame, 'players'>): WrittenGame => ({
  ...{ id: randomUUID(), variant: 'standard', winner: 0, rated: true },
  ...game,
});

export function start({ id, variant, players, rated }: WrittenGame): Command {
  const seats = players.map((_, index) => `s${index}`);
  const setup = { variant: { name: variant, revision: 1 }, seats, origin: 'play', ...(rated && { tags: { rated } }) };
  const joins = players.map((playerId, index) => ['PlayerJoined', { seat: seats[index], playerId, bot: null }]);
  return { stream: `game/${id}`, events: [['GameCreated', setup], ...joins] };
}

export function end({ id, winner }: WrittenGame): Command {
  const result =
    typeof winner === 'number' ? { outcome: 'win', winners: [`s${winner}`] } : { outcome: winner, winners: [] };
  return { stream: `game/${id}`, events: [['GameEnded', { ...result, reason: 'resigned', score: null }]] };
}

export const annul = ({ id }: WrittenGame): Command => ({ stream: `game/${id}`, events: [['GameVoided', {}]] });

/** Writes only the events that ratings read, straight into the log, for a database with no server. */
export async function write({ pool }: Database, commands: Command[]): Promise<void> {
  const rows = commands.flatMap(({ stream, events }) =>
    events.map(([type, data], index) => ({ stream, type, data, ends: index === events.length - 1 })),
  );
  await pool.query(
    `INSERT INTO events (sequence, at, version, schema_version, ends_command, stream, type, command, data)
     SELECT (SELECT coalesce(max(sequence), 0) FROM events) + n, now(),
       (SELECT coalesce(max(version), 0) FROM events WHERE stream = new.stream)
         + row_number() OVER (PARTITION BY stream ORDER BY n),
       1, ends, stream, type, 'Test', data
     FROM ROWS FROM (json_to_recordset($1) AS (stream text, type text, data jsonb, ends boolean))
       WITH ORDINALITY new (stream, type, data, ends, n)`,
    [JSON.stringify(rows)],
  );
}

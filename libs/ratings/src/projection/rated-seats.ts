import { gameIdOf } from '@outflank/games';
import { findEvent, isEvent, placesOf, sidesOf, type GameEvent, type Seat } from '@outflank/rules';
import type { StoredEvent } from '@outflank/event-store';
import type { EntityManager } from 'typeorm';

/** What the log says of one seat of a game that counts. */
export interface RatedSeat {
  readonly ended_sequence: number;
  readonly ended_at: string;
  readonly game_id: string;
  readonly variant: string;
  readonly listed: boolean;
  readonly seat: Seat;
  readonly player_id: string;
  readonly side: number;
  readonly place: number;
  readonly result: 'win' | 'draw' | 'loss';
}

interface SeatingEvent extends GameEvent {
  /** For a seat that went out: the latest ply then. */
  readonly ply: number | null;
}

const SEATING = `
  SELECT stream, json_agg(json_build_object('type', type, 'data', data, 'ply', CASE type WHEN 'SeatEliminated' THEN (
    SELECT data -> 'ply' FROM events earlier
    WHERE earlier.stream = events.stream AND earlier.version <= events.version AND data ? 'ply'
    ORDER BY version DESC LIMIT 1
  ) END) ORDER BY version) AS events
  FROM events WHERE stream = ANY ($1) AND type IN ('GameCreated', 'PlayerJoined', 'SeatEliminated') GROUP BY stream`;

/** The seats of the rated games that these events end. */
export async function readRatedSeats(manager: EntityManager, ends: readonly StoredEvent[]): Promise<RatedSeat[]> {
  if (ends.length === 0) return [];
  const rows = await manager.query<{ stream: string; events: SeatingEvent[] }[]>(SEATING, [
    ends.map(({ stream }) => stream),
  ]);
  const byStream = new Map(rows.map(({ stream, events }) => [stream, events]));
  return ends.flatMap((end) => ratedSeatsOf(byStream.get(end.stream) ?? [], end));
}

function ratedSeatsOf(events: readonly SeatingEvent[], end: StoredEvent): RatedSeat[] {
  const ended: GameEvent = end;
  const setup = findEvent(events, 'GameCreated')?.data;
  const [game_id, variant] = [gameIdOf(end.stream), setup?.variant.name];
  if (!setup || !variant || !game_id || !isEvent(ended, 'GameEnded')) return [];
  const { outcome } = ended.data;
  if (outcome === 'void') return [];

  const players = new Map<Seat, string | null>();
  const out: Record<Seat, string> = {};
  const outAt: Record<Seat, number> = {};
  for (const event of events) {
    const known: GameEvent = event;
    if (isEvent(known, 'PlayerJoined')) players.set(known.data.seat, known.data.playerId);
    if (!isEvent(known, 'SeatEliminated')) continue;
    out[known.data.seat] = known.data.reason;
    outAt[known.data.seat] = event.ply ?? 0;
  }
  const sides = sidesOf(setup.teams, setup.seats);
  // Without the rules, so that it makes no difference which plugins this node has.
  const places = placesOf({ setup, result: ended.data, out, outAt }, null);
  const game = { ended_sequence: end.sequence, ended_at: end.at, game_id, variant, listed: setup.listed !== false };
  const seats = setup.seats.flatMap((seat): RatedSeat[] => {
    const [player_id, place] = [players.get(seat), places[seat]];
    if (!player_id || place === undefined) return [];
    const side = sides.findIndex((members) => members.includes(seat));
    return [{ ...game, seat, player_id, side, place, result: place === 1 ? outcome : 'loss' }];
  });
  const isContest = sides.length > 1 && new Set(seats.map(({ player_id }) => player_id)).size === setup.seats.length;
  return isContest ? seats : [];
}

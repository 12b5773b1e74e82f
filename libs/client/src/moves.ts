import { MOVE_READERS } from './game-types';

/** The parts of an event that a history reads. Events from a game, a stream or a file all have them. */
export interface EventLike {
  readonly type: string;
  readonly data: Readonly<Record<string, unknown>>;
  readonly state?: { readonly ply: number; readonly position: unknown; readonly midTurn?: boolean } | undefined;
}

export interface Move {
  readonly ply: number;
  readonly seat: string;
  /** As Play takes it, or `pass`. */
  readonly move: string;
}

/** The play or pass that begins with this event. */
export function moveOf(event: EventLike): Move | null {
  const { ply, seat } = event.data;
  const move =
    event.type === 'TurnPassed' ? 'pass' : (event.data.move ?? MOVE_READERS.map((read) => read(event)).find(Boolean));
  return typeof ply === 'number' && typeof seat === 'string' && typeof move === 'string' ? { ply, seat, move } : null;
}

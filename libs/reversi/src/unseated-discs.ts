import type { Seat, Warning } from '@outflank/rules';
import { COLOURS, discOf } from './board/cell';

/** For a module's `warnings`: each colour among these cells that nobody plays. */
export function unseatedDiscs(cells: string, seats: readonly Seat[], path: (colour: Seat) => string): Warning[] {
  return COLOURS.filter((colour) => !seats.includes(colour) && cells.includes(discOf(colour))).map((colour) => ({
    message: `The start has ${colour} discs, but no seat plays ${colour}: the seats are ${seats.join(', ')}. The discs can be captured, and count for nobody until then.`,
    path: [path(colour)],
  }));
}

import { colourNameOf, isNamedForColour } from '@outflank/picture';
import type { CSSProperties } from 'react';

const variableOf = (seat: string): string => `--seat-${seat.replace(/[^a-z0-9-]/gi, '_')}`;

/** For a seat that is not named for a colour, this needs `seatColours` on an element around it. */
export const colourOf = (seat: string): string => `var(${variableOf(seat)}, var(--draw))`;

/** A style that gives each seat a colour of its own. It is the same in whichever order they come. */
export function seatColours(seats: readonly string[]): CSSProperties {
  const unnamed = seats.filter((seat) => !isNamedForColour(seat));
  return Object.fromEntries(unnamed.map((seat) => [variableOf(seat), colourOf(colourNameOf(seat, seats))]));
}

/** White on a dark colour, and black on a light one. */
export const inkOn = (colour: string): string => `oklch(from ${colour} clamp(0, (0.6 - l) * 1000, 1) 0 0)`;

import type { CSSProperties } from 'react';

/** The colours that `global.css` has. A seat with another name gets the first that is free. */
const COLOURS = ['blue', 'orange', 'white', 'black', 'green', 'purple', 'red', 'yellow', 'cyan', 'pink', 'brown'];
/** It has these too, but they are too like the others to be given out. */
const SHADES = ['dark', 'light', 'gold', 'silver', 'grey', 'gray'];

export const isNamedForColour = (seat: string): boolean => COLOURS.includes(seat) || SHADES.includes(seat);

const variableOf = (seat: string): string => `--seat-${seat.replace(/[^a-z0-9-]/gi, '_')}`;

/** For a seat that is not named for a colour, this needs `seatColours` on an element around it. */
export const colourOf = (seat: string): string => `var(${variableOf(seat)}, var(--draw))`;

/** A style that gives each seat a colour of its own. It is the same in whichever order they come. */
export function seatColours(seats: readonly string[]): CSSProperties {
  const free = COLOURS.filter((colour) => !seats.includes(colour));
  const unnamed = seats.filter((seat) => !isNamedForColour(seat)).toSorted();
  return Object.fromEntries(unnamed.map((seat, index) => [variableOf(seat), colourOf(free[index] ?? 'grey')]));
}

/** White on a dark colour, and black on a light one. */
export const inkOn = (colour: string): string => `oklch(from ${colour} clamp(0, (0.6 - l) * 1000, 1) 0 0)`;

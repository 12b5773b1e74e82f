import { parseColour } from '../colours';
import type { Piece } from '../game-types/game-ui';

const ALPHABET = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
const SPARE_COLOURS = ['bright_blue', 'bright_yellow', 'red', 'green', 'magenta', 'cyan', 'blue', 'yellow'];

/** These name the first two seats of any game, and stand for Black and White on its board. */
export const SIDES = ['#', '@'];

/** Gives each name its first choice that is free. Every first choice is served before any second one. */
function distinct(names: readonly string[], choicesOf: (name: string) => readonly string[]): Map<string, string> {
  const given = new Map<string, string>();
  for (const count of [1, Infinity])
    for (const name of names.filter((each) => !given.has(each))) {
      const taken = [...given.values()];
      const free = choicesOf(name).find((choice, index) => index < count && !taken.includes(choice));
      if (free !== undefined) given.set(name, free);
    }
  return given;
}

/** A different capital for each name: its initial, that of a later word, another of its letters, or any. */
export const lettersOf = (names: readonly string[]): Map<string, string> =>
  distinct(names, (name) => {
    const upper = name.toUpperCase();
    return [...(upper.match(/\b[A-Z]/g) ?? []), ...(upper.match(/[A-Z]/g) ?? []), ...ALPHABET];
  });

/** Black and white themselves would vanish into one background or the other. */
function coloursFor(seat: string): string[] {
  const named = seat === 'black' ? 'blue' : seat === 'white' ? 'yellow' : parseColour(seat);
  const own = named === undefined ? [] : ['blue', 'yellow'].includes(named) ? [`bright_${named}`] : [named];
  return [...own, ...SPARE_COLOURS];
}

/** A symbol and a colour for seats of any names. The symbols alone tell them apart. */
export function seatPieces(seats: readonly string[]): Record<string, Piece> {
  const sides = seats[0] === 'black' && seats[1] === 'white' ? SIDES : [];
  const letters = lettersOf(seats.slice(sides.length));
  const named = seats.filter((seat) => parseColour(seat) !== undefined && !['black', 'white'].includes(seat));
  const colours = distinct([...new Set([...named, ...seats])], coloursFor);
  return Object.fromEntries(
    seats.map((seat, index) => [
      seat,
      { symbol: sides[index] ?? letters.get(seat) ?? '?', colour: colours.get(seat) ?? 'default' },
    ]),
  );
}

/** Each seat's disc. */
export const DISCS = { black: 'X', white: 'O', red: 'R', green: 'G' } as const;
/** What an empty square holds. */
export const EMPTY = '.';
/** What a square holds that is no part of the board. */
export const HOLE = '_';

export type Colour = keyof typeof DISCS;
export type Disc = (typeof DISCS)[Colour];
/** What a square holds: a disc, nothing or a hole. */
export type Cell = Disc | typeof EMPTY | typeof HOLE;

/** Every seat that a game can have. */
export const COLOURS = ['black', 'white', 'red', 'green'] as const;

/** Whether it is any seat's disc. */
export const isDisc = (cell: Cell): cell is Disc => cell !== EMPTY && cell !== HOLE;

export const CELLS: readonly Cell[] = [...Object.values(DISCS), EMPTY, HOLE];

const BY_SEAT = new Map<string, Disc>(Object.entries(DISCS));

/** A seat's disc, as a board holds it. */
export function discOf(seat: string): Disc {
  const disc = BY_SEAT.get(seat);
  if (!disc) throw new RangeError(`${JSON.stringify(seat)} has no discs. The colours are ${COLOURS.join(', ')}.`);
  return disc;
}

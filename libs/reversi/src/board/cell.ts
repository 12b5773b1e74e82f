export const DISCS = { black: 'X', white: 'O', red: 'R', green: 'G' } as const;
export const EMPTY = '.';
export const HOLE = '_';

export type Colour = keyof typeof DISCS;
export type Disc = (typeof DISCS)[Colour];
export type Cell = Disc | typeof EMPTY | typeof HOLE;

export const COLOURS = ['black', 'white', 'red', 'green'] as const;

export const isDisc = (cell: Cell): cell is Disc => cell !== EMPTY && cell !== HOLE;

export const CELLS: readonly Cell[] = [...Object.values(DISCS), EMPTY, HOLE];

const BY_SEAT = new Map<string, Disc>(Object.entries(DISCS));

export function discOf(seat: string): Disc {
  const disc = BY_SEAT.get(seat);
  if (!disc) throw new RangeError(`${JSON.stringify(seat)} has no discs. The colours are ${COLOURS.join(', ')}.`);
  return disc;
}

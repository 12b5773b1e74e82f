export const SEAT_COLOURS: Readonly<Record<string, string>> = {
  blue: '#2b6fd6',
  orange: '#f2811d',
  white: '#f8f7f2',
  black: '#1b1e21',
  green: '#a5e04c',
  purple: '#8445c4',
  red: '#d9413b',
  yellow: '#fbd02c',
  cyan: '#35c6dc',
  pink: '#f78fbb',
  brown: '#7d4f2a',
  grey: '#71787d',
  gray: '#71787d',
  gold: '#dcae22',
  silver: '#d3d7db',
  dark: '#3a2c26',
  light: '#f3e4c4',
};

/** Those from `grey` on are too like the others to be given out. */
const GIVEN_OUT = 11;

/** The boards' grounds and their lines, in each theme. */
export const GROUNDS = {
  light: {
    felt: '#2c8a64',
    'felt-line': '#1d6648',
    grass: '#93bd7f',
    path: '#e3dcc3',
    slate: '#c2d0dc',
    'slate-line': '#8b9eae',
  },
  dark: {
    felt: '#256f53',
    'felt-line': '#16493a',
    grass: '#4a7050',
    path: '#2b3d33',
    slate: '#5a6b7b',
    'slate-line': '#36434f',
  },
};

/** A piece that is no seat's. */
export const UNOWNED = '#6f6257';
export const INK = '#1b1e21';

export const isNamedForColour = (seat: string): boolean => Object.hasOwn(SEAT_COLOURS, seat);

/** A seat that is not named for a colour gets one that is free, the same in whichever order the seats come. */
export function colourNameOf(seat: string, seats: readonly string[]): string {
  if (isNamedForColour(seat)) return seat;
  const free = Object.keys(SEAT_COLOURS).filter((colour, index) => index < GIVEN_OUT && !seats.includes(colour));
  const unnamed = seats.filter((each) => !isNamedForColour(each)).toSorted();
  return free[unnamed.indexOf(seat)] ?? 'grey';
}

export const fillOf = (seat: string, seats: readonly string[]): string =>
  SEAT_COLOURS[colourNameOf(seat, seats)] ?? UNOWNED;

/** White on a dark `#rrggbb`, and black on a light one. */
export function inkFor(colour: string): string {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue < 135 ? '#fff' : INK;
}

const BASIC = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];

/** The parameter of the escape sequence that selects each colour. */
const CODES = new Map<string, number>([
  ...BASIC.map((name, index) => [name, 30 + index] as const),
  ...BASIC.map((name, index) => [`bright_${name}`, 90 + index] as const),
  ['default', 39],
]);

const ALIASES = new Map([
  ['purple', 'magenta'],
  ['bright_purple', 'bright_magenta'],
  ['gray', 'bright_black'],
  ['grey', 'bright_black'],
  ['reset', 'default'],
]);

export const COLOUR_NAMES = [...CODES.keys()];

/** Reads `RED`, `bright red` or `Bright-Red`. Undefined for any other word. */
export function parseColour(text: string): string | undefined {
  const name = text
    .trim()
    .toLowerCase()
    .replace(/^bright[\s_-]*/, 'bright_');
  return CODES.has(name) ? name : ALIASES.get(name);
}

export const paint = (text: string, colour: string): string =>
  colour === 'default' || text === '' ? text : `\x1b[${CODES.get(colour) ?? 39}m${text}\x1b[39m`;

export const wantsColour = (stream: { readonly isTTY?: boolean }, env: NodeJS.ProcessEnv): boolean =>
  stream.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb';

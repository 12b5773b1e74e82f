import { bytesOf, decodeWindows1252, type GameFile } from '@outflank/records';

export const HEADER_BYTES = 16;

const WIDTHS = { 'WTHOR.JOU': 20, 'WTHOR.TRN': 26 } as const;
export type NameFile = keyof typeof WIDTHS;

/** A game points at a name with 16 bits. */
const MAX_NAMES = 2 ** 16;

/** The last decoded file of each kind. A whole archive shares one pair, but another folder may have its own. */
const decoded = new Map<NameFile, { bytes: Buffer; names: readonly string[] }>();

/** The players or tournaments that a file of games points at. Null if their file is missing, or is something else. */
export function namesBeside(games: GameFile, name: NameFile): readonly string[] | null {
  const file = games.beside(name);
  if (!file) return null;
  const width = WIDTHS[name];
  const bytes = Buffer.from(bytesOf(file, HEADER_BYTES + MAX_NAMES * width));
  const known = decoded.get(name);
  if (known?.bytes.equals(bytes)) return known.names;
  if (bytes.length < HEADER_BYTES || bytes.readUInt32LE(4) !== 0) return null;

  const names: string[] = [];
  for (let start = HEADER_BYTES; start + width <= bytes.length; start += width) {
    const field = bytes.subarray(start, start + width);
    const end = field.indexOf(0);
    names.push(decodeWindows1252(end < 0 ? field : field.subarray(0, end)));
  }
  decoded.set(name, { bytes, names });
  return names;
}

import type { Format, Recording } from './format';
import { position } from './position';
import { saveFile } from './save-file';
import { transcript } from './transcript';

/** `save` uses the first unless told otherwise, and `load` the first that knows the text. */
export const FORMATS: readonly Format[] = [saveFile, position, transcript];

export function readGames(text: string): { format: Format; games: Recording[] } {
  for (const format of FORMATS) {
    const games = format.read(text);
    if (games) return { format, games };
  }
  if (text.trim() === '') throw new Error('It is empty.');
  throw new Error(`It is in none of the formats that can be read: ${FORMATS.map(({ id }) => id).join(', ')}.`);
}

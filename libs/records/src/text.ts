import type { GameFile } from './game-file';
import { inWords, LIMITS } from './limits';

/** Gives up on the rest of a file. `readGames` turns it into a fault. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly line: number | null = null,
  ) {
    super(message);
  }
}

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  /** False for a last line with no line end after it. */
  readonly ended: boolean;
}

function* bytesOf(file: Pick<GameFile, 'chunks'>): Iterable<number> {
  for (const chunk of file.chunks()) yield* chunk;
}

/** UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252, which covers Latin-1. */
export function encodingOf(file: Pick<GameFile, 'chunks'>): string {
  const [first, second] = bytesOf(file);
  // Without a mark, the zero half of the first character gives UTF-16 away.
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  if (first === 0xef && second === 0xbb) return 'utf-8';
  const strict = new TextDecoder('utf-8', { fatal: true });
  for (const chunk of file.chunks()) {
    try {
      strict.decode(chunk, { stream: true });
    } catch {
      return 'windows-1252';
    }
  }
  return 'utf-8';
}

/** A file's text in pieces, with `\n` for every line end. */
export function* textOf(file: Pick<GameFile, 'chunks'>): Iterable<string> {
  const decoder = new TextDecoder(encodingOf(file));
  let afterReturn = false;
  for (const chunk of file.chunks()) {
    const text = decoder.decode(chunk, { stream: true });
    if (text === '') continue;
    yield tidy(afterReturn && text.startsWith('\n') ? text.slice(1) : text);
    afterReturn = text.endsWith('\r');
  }
  if (decoder.decode() !== '') throw new Unreadable('The file ends in the middle of a character. It may be cut off.');
}

// Files that were joined end to end can have a byte order mark anywhere, and DOS ends one with Ctrl-Z.
const tidy = (text: string): string =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/[\u200b\ufeff]/g, '')
    .replaceAll('\x1a', '');

export function* linesOf(file: Pick<GameFile, 'chunks'>): Iterable<Line> {
  let [number, open] = [1, ''];
  const checked = (text: string): string => {
    if (text.length <= LIMITS.lineCharacters) return text;
    throw new Unreadable(`A line is at most ${inWords(LIMITS.lineCharacters)} characters long.`, number);
  };
  for (const piece of textOf(file)) {
    const lines = (open + piece).split('\n');
    const last = lines.pop() ?? '';
    for (const text of lines) {
      yield { number, text: checked(text), ended: true };
      number++;
    }
    open = checked(last);
  }
  if (open !== '') yield { number, text: open, ended: false };
}

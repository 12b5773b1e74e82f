import { decodeChunks } from './decode';
import type { TextSource } from './game-file';
import { formatCount, LIMITS } from './limits';
import { Unreadable } from './unreadable';

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  /** False for a last line with no line end after it. */
  readonly ended: boolean;
}

/** A file's text in pieces, with `\n` for every line end. */
export function* textOf(file: TextSource): Iterable<string> {
  let afterReturn = false;
  for (const text of decodeChunks(file)) {
    if (text === '') continue;
    yield tidyText(afterReturn && text.startsWith('\n') ? text.slice(1) : text);
    afterReturn = text.endsWith('\r');
  }
}

// Files that were joined end to end can have a byte order mark anywhere, and DOS ends one with Ctrl-Z.
export const tidyText = (text: string): string =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/[\u200b\ufeff]/g, '')
    .replaceAll('\x1a', '');

export function* linesOf(file: TextSource): Iterable<Line> {
  let [number, open] = [1, ''];
  const checked = (text: string): string => {
    if (text.length <= LIMITS.lineCharacters) return text;
    throw new Unreadable(`A line is at most ${formatCount(LIMITS.lineCharacters)} characters long.`, number);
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

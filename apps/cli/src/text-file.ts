import { readFileSync } from 'node:fs';
import { encodingOf } from '@outflank/records';
import { cannotRead } from './file-errors';

/** Reads a file that a person wrote, however their editor saved it. The error's `cause` is the system's. */
export function readTextFile(path: string): string {
  return reading(path, () => decodeText(readFileSync(path)));
}

/** Does something with a file, and tells a failure in plain words. */
export function reading<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw cannotRead(path, error);
  }
}

/** Decodes UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252. Every line ends with `\n`. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf({ chunks: () => [bytes] });
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes('\0') || (encoding.startsWith('utf-16') && bytes.length % 2 === 1)) {
    throw new Error('it is not UTF-8 or UTF-16 text');
  }
  return text.replace(/\r\n?/g, '\n');
}

import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { codeOf, messageOf, WrongCall } from './failure';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
};

/** Reads a file that a person wrote, however their editor saved it. The error's `cause` is the system's. */
export function readTextFile(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    throw cannotRead(path, error);
  }
}

export function cannotRead(path: string, error: unknown): WrongCall {
  return new WrongCall(`Cannot read ${path}: ${REASONS[codeOf(error) ?? ''] ?? messageOf(error)}.`, { cause: error });
}

/** Decodes UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252. Every line ends with `\n`. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes('\0') || (encoding.startsWith('utf-16') && bytes.length % 2 === 1)) {
    throw new Error('it is not UTF-8 or UTF-16 text');
  }
  return text.replace(/\r\n?/g, '\n');
}

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a mark, the zero half of the first character gives UTF-16 away.
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  const hasUtf8Mark = first === 0xef && second === 0xbb;
  return hasUtf8Mark || isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

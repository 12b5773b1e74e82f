import { readFileSync } from 'node:fs';
import { codeOf, messageOf, WrongCall } from './failure';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 or UTF-16 text; save it as UTF-8',
};

/** Reads a file that a person wrote, however their editor saved it. The error's `cause` is the system's. */
export function readTextFile(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    throw new WrongCall(`Cannot read ${path}: ${REASONS[codeOf(error) ?? ''] ?? messageOf(error)}.`, { cause: error });
  }
}

/** Decodes UTF-8 or UTF-16, with or without a byte order mark, and ends every line with `\n`. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
}

function encodingOf([first, second]: Uint8Array): string {
  // Without a mark, the zero half of the first character gives UTF-16 away.
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}

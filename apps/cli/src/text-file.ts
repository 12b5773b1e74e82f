import { readFileSync } from 'node:fs';
import { decodeChunks, Unreadable } from '@outflank/records';
import { cannotRead } from './file-errors';

/** Reads a file that a person wrote, however their editor saved it. The error's `cause` is the system's. */
export function readTextFile(path: string): string {
  return withReadErrors(path, () => decodeText(readFileSync(path)));
}

/** Runs `read`, and rethrows its error with the file's name and the cause in plain words. */
export function withReadErrors<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw cannotRead(path, error);
  }
}

/** Decodes a whole file, with `\n` for every line end. An error's message completes "Cannot read FILE: ...". */
export function decodeText(bytes: Uint8Array): string {
  try {
    const text = [...decodeChunks({ chunks: () => [bytes] })].join('');
    if (text.includes('\0')) throw new Error('it is binary, or UTF-16 with no byte order mark. Save it as UTF-8');
    return text.replace(/\r\n?/g, '\n');
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new Error(error.message.replace(/^The file/, 'it').replace(/\.$/, ''), { cause: error });
  }
}

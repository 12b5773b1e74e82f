import { asLatin1, Unreadable } from '@outflank/records';
import type { Allowance } from './allowance';
import type { Content, TempFile } from './temp-file';

export type Packing = 'gzip' | 'zip' | 'tar';

/** What the unpacking of one archive, and of those in it, shares. */
export interface Unpacking {
  readonly temp: TempFile;
  readonly allowance: Allowance;
  readonly signal?: AbortSignal;
  /** Of the names in a zip file that are not in UTF-8. */
  readonly encoding?: string;
}

/** A file in an archive, or why it cannot be had. Its path is untrusted. */
export interface Member {
  readonly path: string;
  readonly content: Content | Unreadable;
}

/** A tar file's first header. */
export const HEAD_BYTES = 512;

/* eslint-disable no-control-regex */
const UNSUPPORTED = Object.entries({
  bzip2: /^BZh[1-9](?:1AY&SY|\x17rE8P\x90)/,
  '7z': /^7z\xbc\xaf\x27\x1c/,
  xz: /^\xfd7zXZ\0/,
  rar: /^Rar!\x1a\x07/,
  zstd: /^\x28\xb5\x2f\xfd/,
  compress: /^\x1f\x9d/,
});
const ZIP = /^PK(?:\x03\x04|\x05\x06|\x07\x08|00PK)/;
/* eslint-enable no-control-regex */

/** How a file that starts with these bytes is packed. Throws Unreadable if it is packed, but not to be unpacked. */
export function packingOf(head: Uint8Array): Packing | null {
  const start = asLatin1(head.subarray(0, HEAD_BYTES));
  const [program] = UNSUPPORTED.find(([, mark]) => mark.test(start)) ?? [];
  if (program)
    throw new Unreadable(`The file is compressed with ${program}, and only gzip and zip are read. Unpack it first.`);
  if (start.startsWith('outflank-backup.json\0'))
    throw new Unreadable('The file is a backup of Outflank, not a file of games. "outflank restore" reads it.');
  if (start.startsWith('\x1f\x8b')) return 'gzip';
  if (ZIP.test(start)) return 'zip';
  return /^ustar(?:\0| {2}\0)/.test(start.slice(257)) ? 'tar' : null;
}

/**
 * Dot files, and the folder in which macOS keeps each file's attributes. In Shift_JIS, GBK and Big5 a backslash may be
 * the second byte of a character, so `対戦表.csv` is no dot file however its name is decoded.
 */
export const isHidden = (path: string): boolean => /(?:^|\/|(?<![^ -~])\\)(?:\.(?!\.?[/\\])|__MACOSX[/\\])/.test(path);

/** Blames the archive for a library's error, unless it came from the system, as a full disk's does. */
export function blamed(error: unknown, message: string): unknown {
  const { syscall, name } = error as NodeJS.ErrnoException;
  return error instanceof Unreadable || syscall !== undefined || name === 'AbortError'
    ? error
    : new Unreadable(message);
}

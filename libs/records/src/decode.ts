import type * as Iconv from 'iconv-lite' with { 'resolution-mode': 'import' };
import type * as Jschardet from 'jschardet';
import type { GameFile } from './game-file';
import { Unreadable } from './unreadable';

// Loaded on first use, so that commands that read no text start sooner, and plugins' tests need not load an ES module.
/* eslint-disable @typescript-eslint/no-require-imports */
const iconv = () => require('iconv-lite') as typeof Iconv;
const jschardet = () => require('jschardet') as typeof Jschardet;
/* eslint-enable @typescript-eslint/no-require-imports */

const ENCODINGS = ['utf-8', 'utf-16', 'windows-1252'];

const MIXED = 'The file mixes encodings or is damaged. Save it as UTF-8.';
const CUT_OFF = 'The file ends in the middle of a character. It may be cut off.';

/** Decodes UTF-8, UTF-16 with a byte order mark, or Windows-1252, a chunk at a time. Throws Unreadable. */
export function* decodeChunks(file: Pick<GameFile, 'chunks'>): Iterable<string> {
  const { detect, chardet } = jschardet();
  const sample = fromFirstNonAscii(file, chardet.DEFAULT_MAX_BYTES);
  // The detector names no encoding for Windows-1252 text with control characters, such as the Ctrl-Z of DOS.
  const encoding = detect(sample, { detectEncodings: ENCODINGS }).encoding ?? 'windows-1252';
  // It also overrules a UTF-8 mark if a later byte does not fit, which would garble every name.
  if (iconv().decode(sample.subarray(0, 3), encoding) === 'ï»¿') throw new Unreadable(MIXED);
  // Neither library takes the byte order from a UTF-16 mark.
  const defaultEncoding = sample[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  const decoder = iconv().getDecoder(encoding, { defaultEncoding, fatal: true });
  for (const chunk of file.chunks()) yield orUnreadable(MIXED, () => decoder.write(chunk));
  orUnreadable(CUT_OFF, () => decoder.end());
}

/** For the text fields of a binary format that fixes their encoding. */
export const decodeWindows1252 = (bytes: Uint8Array): string => iconv().decode(bytes, 'windows-1252');

/** The detector looks at `length` bytes only, and the ASCII at the start of a file tells it nothing. */
function fromFirstNonAscii(file: Pick<GameFile, 'chunks'>, length: number): Buffer {
  const parts: Uint8Array[] = [];
  let held = 0;
  for (const chunk of file.chunks()) {
    const start =
      held > 0
        ? 0
        : Buffer.from(chunk)
            .toString('latin1')
            .search(/[\x80-\xff]/);
    if (start < 0) continue;
    parts.push(chunk.subarray(start));
    held += chunk.length - start;
    if (held > length) break;
  }
  return Buffer.concat(parts);
}

function orUnreadable<T>(message: string, decode: () => T): T {
  try {
    return decode();
  } catch {
    throw new Unreadable(message);
  }
}

import { partsOf } from './declared-charsets';
import { chooseEncoding, HOW_TO_NAME } from './encoding';
import type { TextSource } from './game-file';
import { iconv } from './text-libraries';
import { Unreadable } from './unreadable';

const CUT_OFF = 'The file ends in the middle of a character. It may be cut off.';

/** Decodes a file a piece at a time. Throws Unreadable at bytes that do not fit its encoding. */
export function* decodeChunks(file: TextSource): Iterable<string> {
  const { named, charset, onNote } = file.decoding ?? {};
  for (const part of partsOf(file, charset)) {
    const { encoding, note } = chooseEncoding(part, named, part.declared);
    const fix = onNote ? `Save it as UTF-8, or name its encoding ${HOW_TO_NAME}.` : 'Save it as UTF-8.';
    const misfit = `The file mixes encodings, is damaged, or is not in ${encoding}. ${fix}`;
    const decoder = iconv().getDecoder(encoding, { fatal: true });
    for (const chunk of part.chunks()) {
      const text = orUnreadable(misfit, part.line, () => decoder.write(chunk));
      if (note !== null) onNote?.({ encoding, note, text });
      yield text;
    }
    orUnreadable(CUT_OFF, part.line, () => decoder.end());
  }
}

/** Enough to find a file's format by. Bytes that do not fit are left for `decodeChunks` to refuse. */
export function decodeSample(bytes: Uint8Array, named: string | undefined): string {
  const { encoding } = chooseEncoding({ chunks: () => [bytes] }, named);
  return iconv().getDecoder(encoding).write(bytes);
}

export const decodeAs = (bytes: Uint8Array, encoding: string): string => iconv().decode(bytes, encoding);

/** For the text fields of a binary format that fixes their encoding. */
export const decodeWindows1252 = (bytes: Uint8Array): string => decodeAs(bytes, 'windows-1252');

function orUnreadable<T>(message: string, line: number | null, decode: () => T): T {
  try {
    return decode();
  } catch {
    throw new Unreadable(message, line);
  }
}

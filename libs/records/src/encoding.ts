import { asLatin1, type TextSource } from './game-file';
import { iconv, jschardet } from './text-libraries';

export const HOW_TO_NAME = "with --encoding, or in an upload's encoding field";
/** Completes "must be". */
export const ENCODING_RULE = 'the name of an encoding, such as Shift_JIS, GBK, EUC-KR, ISO-8859-2 or windows-1251';

const USUAL = 'windows-1252';
/** The detector's name for UTF-8 with no byte order mark. */
const UNMARKED = 'utf-8';
export const isUnicode = (encoding: string): boolean => /^(?:utf|ucs|unicode)/i.test(encoding);

// The library also has two codecs that turn bytes into digits.
export const isEncoding = (name: string): boolean =>
  /^[\w .:-]{1,40}$/.test(name) && !/hex|base.*64/i.test(name) && iconv().encodingExists(name);

export interface EncodingChoice {
  readonly encoding: string;
  /** What a report says of it. Null for Unicode that nothing contradicts. */
  readonly note: string | null;
}

/** The first that applies: Unicode, the user's name, the file's declaration, Windows-1252. */
export function chooseEncoding(file: TextSource, named?: string, declared?: string): EncodingChoice {
  // A file that was really in UTF-16 could not have been seen to declare it.
  const given = named ?? (declared && isEncoding(declared) && !isUnicode(declared) ? declared : undefined);
  const unicode = unicodeOf(file);
  const encoding = unicode ?? given ?? USUAL;
  if (!isUnicode(encoding)) return { encoding, note: `Read as ${encoding}, ${why(encoding, named, declared)}` };
  // Short text in another encoding can be valid UTF-8 by chance.
  const isOverruled = unicode === UNMARKED && given !== undefined && !isUnicode(given);
  return { encoding, note: isOverruled ? `Read as UTF-8, and not as ${given}, since it is valid UTF-8.` : null };
}

function why(encoding: string, named: string | undefined, declared: string | undefined): string {
  if (named) return declared && declared !== named ? `as you asked. The file declares ${declared}.` : 'as you asked.';
  if (declared === encoding) return 'which the file declares.';
  const fault = isEncoding(declared ?? '') ? 'but is not in it' : 'which is not a known encoding';
  const declares = declared ? `declares ${declared}, ${fault}` : 'is not Unicode, and declares no encoding';
  return `which is a guess: the file ${declares}. If text looks wrong, name another ${HOW_TO_NAME}.`;
}

/** Null for ASCII too, which any encoding reads. */
function unicodeOf(file: TextSource): string | null {
  const sample = fromFirstNonAscii(file);
  if (sample.length === 0) return null;
  // The detector overrules a UTF-8 mark if a later byte does not fit, which would garble every name.
  if (asLatin1(sample.subarray(0, 3)) === '\xef\xbb\xbf') return 'UTF-8';
  const { encoding } = jschardet().detect(sample, { detectEncodings: ['utf-8', 'utf-16', USUAL] });
  // Neither library takes the byte order from a UTF-16 mark.
  if (encoding === 'UTF-16') return sample[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  return encoding && isUnicode(encoding) ? encoding : null;
}

/** The detector looks at so many bytes only, and the ASCII at the start of a file tells it nothing. */
function fromFirstNonAscii(file: TextSource): Buffer {
  const parts: Uint8Array[] = [];
  let held = 0;
  for (const chunk of file.chunks()) {
    const start = held > 0 ? 0 : asLatin1(chunk).search(/[\x80-\xff]/);
    if (start < 0) continue;
    parts.push(chunk.subarray(start));
    held += chunk.length - start;
    if (held > jschardet().chardet.DEFAULT_MAX_BYTES) break;
  }
  return Buffer.concat(parts);
}

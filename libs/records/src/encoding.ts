import type { TextSource } from './game-file';
import { asLatin1, iconv } from './iconv';

export const HOW_TO_NAME = "with --encoding, or in an upload's encoding field";
/** Completes "must be". */
export const ENCODING_RULE = 'the name of an encoding, such as Shift_JIS, GBK, EUC-KR, ISO-8859-2 or windows-1251';

const SAMPLE_BYTES = 192 * 1024;
const USUAL = 'windows-1252';
const MARKS = Object.entries({ 'UTF-8': '\xef\xbb\xbf', 'UTF-16LE': '\xff\xfe', 'UTF-16BE': '\xfe\xff' });
const UNICODE = /^(?:utf|ucs|unicode)/i;

/** Parts of words, which the bytes of another encoding hardly ever spell in UTF-8. */
const WORD = /[a-z][À-ž]|[À-ž][a-z]|[А-я][а-я]{2}/;
const EAST_ASIAN_WORD = /[\u3041-\u9fff\uac00-\ud7a3]{2}/;

// The library also has two codecs that turn bytes into digits.
export const isEncoding = (name: string): boolean =>
  /^[\w .:-]{1,40}$/.test(name) && !/hex|base.*64/i.test(name) && iconv().encodingExists(name);

export interface EncodingChoice {
  readonly encoding: string;
  /** What a report says of it. Null for Unicode. */
  readonly note: string | null;
}

/** The first that applies: a byte order mark, valid UTF-8, the user's name, the file's declaration, Windows-1252. */
export function chooseEncoding(
  file: TextSource,
  named: string | undefined,
  declared: string | undefined,
): EncodingChoice {
  // A file that was really in UTF-16 could not have been seen to declare it.
  const given = named ?? (declared && isEncoding(declared) && !UNICODE.test(declared) ? declared : undefined);
  // UTF-16 and ISO-2022-JP can do without bytes above 127.
  // eslint-disable-next-line no-control-regex
  const bytes = chunksFrom(file, given ? /[\0\x80-\xff]|\x1b\$/ : /[\x80-\xff]/);
  const [marked] = MARKS.find(([, mark]) => asLatin1(bytes.subarray(0, 3)).startsWith(mark)) ?? [];
  if (marked) return { encoding: marked, note: null };
  if (bytes.length === 0 || isUtf8(bytes, given)) return { encoding: 'UTF-8', note: null };
  const encoding = given ?? USUAL;
  return { encoding, note: UNICODE.test(encoding) ? null : `Read as ${encoding}, ${why(encoding, named, declared)}` };
}

function why(encoding: string, named: string | undefined, declared: string | undefined): string {
  if (named) return declared && declared !== named ? `as you asked. The file declares ${declared}.` : 'as you asked.';
  if (declared === encoding) return 'which the file declares.';
  const fault = isEncoding(declared ?? '') ? 'but is not in it' : 'which is not a known encoding';
  const declares = declared ? `declares ${declared}, ${fault}` : 'is not Unicode, and declares no encoding';
  return `which is a guess: the file ${declares}. If text looks wrong, name another ${HOW_TO_NAME}.`;
}

/** From the first chunk with such a byte. The ASCII before it says nothing of the encoding. */
function chunksFrom(file: TextSource, telling: RegExp): Uint8Array {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (const chunk of file.chunks()) {
    if (length === 0 && !telling.test(asLatin1(chunk))) continue;
    chunks.push(chunk);
    length += chunk.length;
    if (length > SAMPLE_BYTES) break;
  }
  return Buffer.concat(chunks);
}

/** True also for UTF-8 with other bytes among it, which must be refused and not read as something else. */
function isUtf8(bytes: Uint8Array, given: string | undefined): boolean {
  const [text, other] = [iconv().getDecoder('UTF-8').write(bytes), iconv().decode(bytes, given ?? USUAL)];
  const isValid = !text.includes('\ufffd') || Buffer.from(text).equals(bytes.subarray(0, Buffer.byteLength(text)));
  if (!isValid) return other.length === bytes.length && (WORD.test(text) || (!given && EAST_ASIAN_WORD.test(text)));
  // A few East Asian names are valid UTF-8 by chance, as stray letters: 谢伟 in GBK would be лΰ.
  const isMeant = WORD.test(text) || /[A-Z][À-ž]|[À-ž][A-Z]|[\u0800-\uffff]/.test(text);
  const isStrayLetters = !isMeant && /[\u0100-\u07ff]|[\x80-\xff]{2}/.test(text);
  if (isStrayLetters && /[\u3041-\uff9f]/.test(other) && !other.includes('\ufffd')) return false;
  return /[\x80-\uffff]/.test(text);
}

import { quote } from '@outflank/rules';
import { decodeSample } from './decode';
import { chooseEncoding, isUnicode } from './encoding';
import type { Entry } from './entry';
import type { Format, Sample } from './format';
import { bytesOf, type Decoding, type GameFile } from './game-file';
import { formatCount, LIMITS } from './limits';
import { tidyText } from './text';
import { tidyRecord } from './tidy-record';
import { Unreadable } from './unreadable';

const SAMPLE_BYTES = 64 * 1024;
/** A word by which a person can see whether the encoding is right. */
const NOT_ASCII = /[A-Za-z]{0,12}\P{ASCII}[A-Za-z\P{ASCII}]{0,20}/u;

/** Finds a file's format by its content, and reads it, one game in memory at a time. `encoding` is the user's. */
export function* readGames(file: GameFile, formats: readonly Format[], encoding?: string): Iterable<Entry> {
  const aboutFile = { kind: 'fault', game: null, line: null, ply: null } as const;
  if (file.size > LIMITS.fileBytes) {
    yield { ...aboutFile, message: `A file is at most ${LIMITS.fileBytes / 2 ** 30} GB. Split this one.` };
    return;
  }
  const sample = sampleOf(file, encoding);
  const format = formatOf(sample, formats);
  if (!format) {
    yield { kind: 'unknown', message: whyUnknown(sample, formats, encoding) };
    return;
  }
  try {
    for (const entry of withEncodingNotes(file, format, encoding)) {
      if ('game' in entry && entry.game !== null && entry.game > LIMITS.gamesInFile)
        throw new Unreadable(
          `A file holds at most ${formatCount(LIMITS.gamesInFile)} games. Split this one.`,
          entry.line,
        );
      yield entry.kind === 'game' ? tidyEntry(entry) : entry;
    }
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    yield { ...aboutFile, line: error.line, message: error.message };
  }
}

function sampleOf(file: GameFile, encoding: string | undefined): Sample {
  const bytes = bytesOf(file, SAMPLE_BYTES);
  const text = tidyText(decodeSample(bytes, encoding));
  return { bytes, text: text.includes('\0') ? '' : text, size: file.size };
}

function formatOf(sample: Sample, formats: readonly Format[]): Format | undefined {
  return formats
    .map((format) => ({ format, start: format.find(sample) ?? Infinity }))
    .filter(({ start }) => start < Infinity)
    .sort((a, b) => a.start - b.start)[0]?.format;
}

function whyUnknown({ bytes, size }: Sample, formats: readonly Format[], named: string | undefined): string {
  const text = tidyText(decodeSample(bytes, named));
  if (size === bytes.length && text.trim() === '') return 'The file is empty.';
  const inNone = `in none of the formats that can be read: ${formats.map(({ id }) => id).join(', ')}`;
  if (text.includes('\0'))
    return `The file is UTF-16 with no byte order mark, or is binary and ${inNone}. Save text as UTF-8.`;
  const { note } = chooseEncoding({ chunks: () => [bytes] }, named);
  return `The file is ${inNone}.${note === null || !NOT_ASCII.test(text) ? '' : ` ${note}`}`;
}

/** Puts each note on the file's encoding, once, before the first entry that was read in it. */
function* withEncodingNotes(file: GameFile, format: Format, named: string | undefined): Iterable<Entry> {
  const [seen, waiting] = [new Set<string>(), [] as Entry[]];
  const onNote: Decoding['onNote'] = ({ encoding, note, text }) => {
    const [example] = (!seen.has(note) && NOT_ASCII.exec(text)) || [];
    if (example === undefined) return;
    seen.add(note);
    const message = `${note} Text as read: ${quote(example)}.`;
    waiting.push({ kind: 'warning', game: null, line: null, message, ...(!isUnicode(encoding) && { encoding }) });
  };
  for (const entry of format.read({ ...file, decoding: { named, charset: format.charset, onNote } })) {
    if (waiting.length > 0) yield* waiting.splice(0);
    yield entry;
  }
}

function tidyEntry(entry: Entry & { kind: 'game' }): Entry {
  const record = tidyRecord(entry.record);
  if (typeof record !== 'string') return { ...entry, record };
  return { kind: 'fault', game: entry.game, line: entry.line, ply: null, message: record };
}

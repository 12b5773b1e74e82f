import type { Entry } from './entry';
import type { Format, Sample } from './format';
import type { GameFile } from './game-file';
import { formatCount, LIMITS } from './limits';
import { textOf } from './text';
import { tidyRecord } from './tidy-record';
import { Unreadable } from './unreadable';

const SAMPLE_BYTES = 64 * 1024;

/** Finds a file's format by its content, and reads it, one game in memory at a time. */
export function* readGames(file: GameFile, formats: readonly Format[]): Iterable<Entry> {
  const aboutFile = { kind: 'fault', game: null, line: null, ply: null } as const;
  if (file.size > LIMITS.fileBytes) {
    yield { ...aboutFile, message: `A file is at most ${LIMITS.fileBytes / 2 ** 30} GB. Split this one.` };
    return;
  }
  const sample = sampleOf(file);
  const format = formatOf(sample, formats);
  if (!format) {
    yield { kind: 'unknown', message: whyUnknown(sample, formats) };
    return;
  }
  try {
    for (const entry of format.read(file)) {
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

function sampleOf(file: GameFile): Sample {
  const start = new Uint8Array(Math.min(file.size, SAMPLE_BYTES));
  let filled = 0;
  for (const chunk of file.chunks()) {
    const part = chunk.subarray(0, start.length - filled);
    start.set(part, filled);
    filled += part.length;
    if (filled === start.length) break;
  }
  const bytes = start.subarray(0, filled);
  const text = firstPiece(bytes);
  return { bytes, text: text instanceof Unreadable || text.includes('\0') ? '' : text, size: file.size };
}

function firstPiece(bytes: Uint8Array): string | Unreadable {
  try {
    const [text = ''] = textOf({ chunks: () => [bytes] });
    return text;
  } catch (error) {
    if (error instanceof Unreadable) return error;
    throw error;
  }
}

function formatOf(sample: Sample, formats: readonly Format[]): Format | undefined {
  return formats
    .map((format) => ({ format, start: format.find(sample) ?? Infinity }))
    .filter(({ start }) => start < Infinity)
    .sort((a, b) => a.start - b.start)[0]?.format;
}

function whyUnknown({ bytes, size }: Sample, formats: readonly Format[]): string {
  const start = String.fromCharCode(...bytes.subarray(0, 6));
  const isPacked = ['PK\x03\x04', '\x1f\x8b', 'BZh', '7z\xbc\xaf', '\xfd7zXZ'].some((mark) => start.startsWith(mark));
  if (isPacked) return 'The file is compressed. Unpack it first.';
  const text = firstPiece(bytes);
  if (text instanceof Unreadable) return text.message;
  if (size === bytes.length && text.trim() === '') return 'The file is empty.';
  const inNone = `in none of the formats that can be read: ${formats.map(({ id }) => id).join(', ')}`;
  if (!text.includes('\0')) return `The file is ${inNone}.`;
  return `The file is UTF-16 with no byte order mark, or is binary and ${inNone}. Save text as UTF-8.`;
}

function tidyEntry(entry: Entry & { kind: 'game' }): Entry {
  const record = tidyRecord(entry.record);
  if (typeof record !== 'string') return { ...entry, record };
  return { kind: 'fault', game: entry.game, line: entry.line, ply: null, message: record };
}

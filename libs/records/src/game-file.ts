/** How a format's games declare their charset. Both are matched against bytes, one character to each. */
export interface CharsetMarks {
  readonly gameStart: RegExp;
  /** Its first group is the charset's name. */
  readonly declaration: RegExp;
}

/** What is known of a file's encoding, besides its bytes. */
export interface Decoding {
  /** The encoding that the user named. */
  readonly named?: string;
  readonly charset?: CharsetMarks;
  /** Called with each piece of text whose encoding a report should name. */
  readonly onNote?: (piece: { encoding: string; note: string; text: string }) => void;
}

export interface TextSource {
  chunks(): Iterable<Uint8Array>;
  /** Set by `readGames`, on the file that it gives to a format. */
  readonly decoding?: Decoding;
}

/** A file's bytes, wherever they are kept. */
export interface GameFile extends TextSource {
  /** As a report should name it. */
  readonly name: string;
  readonly size: number;
  /** Starts from the beginning, or from `start`, on each call. Chunks are not reused, so a caller may keep them. */
  chunks(start?: number): Iterable<Uint8Array>;
  /** The file of that name, in any letter case, in the same folder or upload. */
  beside(name: string): GameFile | null;
}

const CHUNK_BYTES = 64 * 1024;

export function fileInMemory(name: string, bytes: Uint8Array, others: readonly GameFile[] = []): GameFile {
  return {
    name,
    size: bytes.length,
    *chunks(start = 0) {
      for (let at = start; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
    },
    beside: (wanted) => others.find((other) => other.name.toLowerCase() === wanted.toLowerCase()) ?? null,
  };
}

/** Up to `most` bytes of a file. */
export function bytesOf(file: Pick<GameFile, 'chunks'>, most: number, start = 0): Uint8Array {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (const chunk of file.chunks(start)) {
    chunks.push(chunk);
    length += chunk.length;
    if (length >= most) break;
  }
  return Buffer.concat(chunks, Math.min(length, most));
}

/** One character for each byte, so that a pattern can find ASCII in a file whose encoding is not known yet. */
export const asLatin1 = (bytes: Uint8Array): string =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');

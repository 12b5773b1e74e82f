/** A file's bytes, wherever they are kept. */
export interface GameFile {
  /** As a report should name it. */
  readonly name: string;
  readonly size: number;
  /** Starts from the beginning on each call. Chunks are not reused, so a caller may keep them. */
  chunks(): Iterable<Uint8Array>;
  /** The file of that name, in any letter case, in the same folder or upload. */
  beside(name: string): GameFile | null;
}

const CHUNK_BYTES = 64 * 1024;

export function fileInMemory(name: string, bytes: Uint8Array, others: readonly GameFile[] = []): GameFile {
  return {
    name,
    size: bytes.length,
    *chunks() {
      for (let start = 0; start < bytes.length; start += CHUNK_BYTES) yield bytes.subarray(start, start + CHUNK_BYTES);
    },
    beside: (wanted) => others.find((other) => other.name.toLowerCase() === wanted.toLowerCase()) ?? null,
  };
}

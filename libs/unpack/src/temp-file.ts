import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { GameFile } from '@outflank/records';

const CHUNK_BYTES = 64 * 1024;

/** Bytes that are read by their position. */
export type Content = Pick<GameFile, 'size' | 'chunks'>;

/** A private file that is unlinked before it is written, so that even a killed process does not leave it behind. */
export class TempFile {
  private descriptor: number | null = null;
  private size = 0;

  /** Keeps what `fill` writes. One call must end before the next begins. */
  async add(fill: (write: (chunk: Uint8Array) => void) => Promise<unknown>): Promise<Content> {
    const [descriptor, start] = [this.open(), this.size];
    await fill((chunk) => {
      writeFileSync(descriptor, chunk);
      this.size += chunk.length;
    });
    const end = this.size;
    return { size: end - start, chunks: (from = 0) => chunksAt(descriptor, start + from, end) };
  }

  remove(): void {
    if (this.descriptor !== null) closeSync(this.descriptor);
    this.descriptor = null;
  }

  private open(): number {
    if (this.descriptor !== null) return this.descriptor;
    const path = join(tmpdir(), `outflank-${randomUUID()}`);
    this.descriptor = openSync(path, 'wx+', 0o600);
    unlinkSync(path);
    return this.descriptor;
  }
}

export function* chunksAt(descriptor: number, start: number, end: number): Iterable<Uint8Array> {
  for (let at = start; at < end; at += CHUNK_BYTES) {
    const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, end - at));
    if (readSync(descriptor, chunk, 0, chunk.length, at) < chunk.length)
      throw new Error('A temporary file is cut short.');
    yield chunk;
  }
}

import { closeSync, mkdtempSync, openSync, readdirSync, readSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { LIMITS, type GameFile } from '@outflank/records';
import { UsageError } from './failure';
import { cannotRead } from './file-errors';
import { withReadErrors } from './text-file';

const CHUNK_BYTES = 64 * 1024;

/** Throws a UsageError for an unreadable file, and for a device or a pipe, which might never end. */
export function fileOnDisk(path: string, name = path): GameFile {
  const found = withReadErrors(name, () => statSync(path));
  if (found.isDirectory()) throw cannotRead(name, { code: 'EISDIR' });
  if (!found.isFile()) throw new UsageError(`Cannot read ${name}: it is not an ordinary file.`);
  withReadErrors(name, () => closeSync(openSync(path, 'r')));
  const { size } = found;
  return { name, size, chunks: () => chunksAt(path, name, size), beside: (wanted) => fileBeside(path, name, wanted) };
}

function* chunksAt(path: string, name: string, size: number): Iterable<Uint8Array> {
  const descriptor = withReadErrors(name, () => openSync(path, 'r'));
  try {
    yield* chunksOf(descriptor, name, size);
  } finally {
    closeSync(descriptor);
  }
}

/** Stops at the size that the file had at first, so that every pass over a growing file reads the same bytes. */
function* chunksOf(descriptor: number, name: string, size: number): Iterable<Uint8Array> {
  for (let at = 0; at < size;) {
    const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, size - at));
    const length = withReadErrors(name, () => readSync(descriptor, chunk, 0, chunk.length, at));
    if (length === 0) return;
    at += length;
    yield chunk.subarray(0, length);
  }
}

function fileBeside(path: string, name: string, wanted: string): GameFile | null {
  const folder = dirname(path);
  try {
    const names = readdirSync(folder).filter((each) => each.toLowerCase() === wanted.toLowerCase());
    const [found] = names.includes(wanted) ? [wanted] : names.sort();
    return found === undefined ? null : fileOnDisk(join(folder, found), join(dirname(name), found));
  } catch {
    // A companion file is optional, and the format itself reports a missing one.
    return null;
  }
}

/** Keeps standard input or a pipe in a private temporary file, because a reader passes over its file more than once. */
export async function copyToTempFile(
  stream: AsyncIterable<Uint8Array>,
  name = 'standard input',
): Promise<{ file: GameFile; remove(): void }> {
  const folder = mkdtempSync(join(tmpdir(), 'outflank-'));
  const descriptor = openSync(join(folder, 'input'), 'w+');
  // A deleted file stays readable while it is open, and not even a kill leaves it behind.
  rmSync(folder, { recursive: true });
  let [size, isOpen] = [0, true];
  const remove = (): void => {
    if (isOpen) closeSync(descriptor);
    isOpen = false;
  };
  try {
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > LIMITS.fileBytes)
        throw new Error(`Cannot read ${name}: a file is at most ${LIMITS.fileBytes / 2 ** 30} GB. Split this one.`);
      writeFileSync(descriptor, chunk);
    }
  } catch (error) {
    remove();
    throw error;
  }
  return { file: { name, size, chunks: () => chunksOf(descriptor, name, size), beside: () => null }, remove };
}

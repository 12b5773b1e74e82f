import { closeSync, createReadStream, existsSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LIMITS, type GameFile } from '@outflank/records';
import { TempFile, withUnpacked, type UnpackedFile } from '@outflank/unpack';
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
  return {
    name,
    size,
    chunks: (start = 0) => chunksAt(path, name, start, size),
    beside: (wanted) => fileBeside(path, name, wanted),
  };
}

/** Stops at the size that the file had at first, so that every pass over a growing file reads the same bytes. */
function* chunksAt(path: string, name: string, start: number, size: number): Iterable<Uint8Array> {
  const descriptor = withReadErrors(name, () => openSync(path, 'r'));
  try {
    for (let at = start; at < size;) {
      const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, size - at));
      const length = withReadErrors(name, () => readSync(descriptor, chunk, 0, chunk.length, at));
      if (length === 0) return;
      at += length;
      yield chunk.subarray(0, length);
    }
  } finally {
    closeSync(descriptor);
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

/** Keeps standard input or a pipe in a temporary file, because a reader passes over its file more than once. */
export async function copyToTempFile(
  stream: AsyncIterable<Uint8Array>,
  temp: TempFile,
  name = 'standard input',
): Promise<GameFile> {
  const content = await temp.add(async (write) => {
    let size = 0;
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > LIMITS.fileBytes)
        throw new Error(`Cannot read ${name}: a file is at most ${LIMITS.fileBytes / 2 ** 30} GB. Split this one.`);
      write(chunk);
    }
  });
  return { ...content, name, beside: () => null };
}

/** Gives `work` what a file, a pipe or `-` holds: the files in it if it is an archive, or else itself. */
export async function withFilesAt<T>(
  path: string,
  work: (files: readonly UnpackedFile[], name: string) => T | Promise<T>,
  encoding?: string,
): Promise<T> {
  const temp = new TempFile();
  try {
    const file = await open(path, temp);
    return await withUnpacked(file, (files) => work(files, file.name), { encoding });
  } finally {
    temp.remove();
  }
}

async function open(path: string, temp: TempFile): Promise<GameFile> {
  if (path === '-' || path === '/dev/stdin') return copyToTempFile(process.stdin, temp);
  if (existsSync(path) && statSync(path).isFIFO()) return copyToTempFile(createReadStream(path), temp, path);
  return fileOnDisk(path);
}

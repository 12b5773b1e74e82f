import { open, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { cannotWrite } from './file-errors';
import { printable } from './terminal';

type Chunks = AsyncIterable<Uint8Array> | Iterable<string>;

const BATCH_CHARACTERS = 64 * 1024;

interface FileOptions {
  /** Whether to keep the file once it is written: by default, if there was anything to write. */
  readonly isWanted?: (size: number) => boolean;
  /** By default, that of the file that is replaced. */
  readonly mode?: number;
}

/**
 * Writes to a file, or else to standard output, and reads chunks only as fast as they are written. An ordinary file
 * is replaced only at the end.
 */
export async function writeOutput(chunks: Chunks, path?: string, options: FileOptions = {}): Promise<void> {
  const pieces = Symbol.iterator in chunks ? batched(chunks) : chunks;
  await (path === undefined || path === '-' ? toStandardOutput(pieces) : toFile(pieces, path, options));
}

async function toStandardOutput(chunks: Chunks): Promise<void> {
  for await (const chunk of chunks) {
    const shown = process.stdout.isTTY ? Buffer.from(chunk).toString().split('\n').map(printable).join('\n') : chunk;
    // The stream's error listener in main.ts reports the failure, unless the pipe was just closed.
    if (await new Promise((resolve) => process.stdout.write(shown, resolve))) return;
  }
}

async function toFile(
  chunks: Chunks,
  path: string,
  { isWanted = (size) => size > 0, mode }: FileOptions,
): Promise<void> {
  const refuse = (cause: unknown): never => {
    throw cannotWrite(path, cause);
  };
  const found = await stat(path).catch(() => undefined);
  const target = found?.isFile() ? await realpath(path) : path;
  // A pipe or a device cannot be replaced.
  const draft = found && !found.isFile() ? null : `${target}.${process.pid}.tmp`;
  const file = await open(draft ?? path, 'w', mode ?? (found ? found.mode & 0o777 : 0o666)).catch(refuse);
  try {
    let size = 0;
    for await (const chunk of chunks) {
      await file.writeFile(chunk).catch(refuse);
      size += chunk.length;
    }
    if (!isWanted(size) || draft === null) return;
    await file.sync().catch(refuse);
    await rename(draft, target).catch(refuse);
    // Makes the new name last through a power cut, where the system lets a folder be synced.
    await syncFolder(dirname(target)).catch(() => undefined);
  } finally {
    await file.close();
    if (draft !== null) await rm(draft, { force: true });
  }
}

async function syncFolder(path: string): Promise<void> {
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

function* batched(texts: Iterable<string>): Iterable<string> {
  let batch = '';
  for (const text of texts) {
    batch += text;
    if (batch.length < BATCH_CHARACTERS) continue;
    yield batch;
    batch = '';
  }
  if (batch !== '') yield batch;
}

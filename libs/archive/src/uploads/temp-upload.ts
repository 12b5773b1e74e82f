import { randomUUID } from 'node:crypto';
import { open, unlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { GameFile } from '@outflank/records';
import { chunksAt } from '@outflank/unpack';

export interface UploadedFile {
  /** Untrusted: it is only shown, never used as a path. */
  readonly name: string;
  readonly size: number;
}

/** The files of an upload, one after another in an open file, which any thread of the process can read. */
export interface TempUpload {
  readonly descriptor: number;
  readonly files: readonly UploadedFile[];
}

/** The temporary file is unlinked before it is written, so even a killed process does not leave it behind. */
export async function withTempUpload<T>(
  files: readonly UploadedFile[],
  bytes: AsyncIterable<Uint8Array>,
  work: (upload: TempUpload) => Promise<T>,
): Promise<T> {
  const path = join(tmpdir(), `outflank-upload-${randomUUID()}`);
  const handle = await open(path, 'wx+', 0o600);
  try {
    await unlink(path);
    await writeFile(handle, bytes);
    return await work({ descriptor: handle.fd, files });
  } finally {
    await handle.close();
  }
}

export function filesIn({ descriptor, files }: TempUpload): GameFile[] {
  const byPath = new Map<string, GameFile>();
  let end = 0;
  return files.map(({ name, size }) => {
    const start = end;
    end += size;
    const folder = name.slice(0, Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
    const file: GameFile = {
      name,
      size,
      chunks: (from = 0) => chunksAt(descriptor, start + from, start + size),
      beside: (wanted) => byPath.get((folder + wanted).toLowerCase()) ?? byPath.get(wanted.toLowerCase()) ?? null,
    };
    byPath.set(name.toLowerCase(), file);
    return file;
  });
}

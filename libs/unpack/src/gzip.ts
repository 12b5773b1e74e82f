import { pipeline } from 'node:stream/promises';
import { createGunzip, gunzipSync } from 'node:zlib';
import { bytesOf, fileInMemory, type GameFile } from '@outflank/records';
import { blamed, packingOf, type Unpacking } from './packing';
import type { Content } from './temp-file';

/** Ten times the largest list of names that WTHOR can have. */
const MAX_COMPANION_BYTES = 16 * 2 ** 20;

/** Unpacks twice, so that a file that is too large or damaged is refused before any of it is on the disk. */
export async function gunzip(file: Content, { temp, allowance, signal }: Unpacking): Promise<Content> {
  let isFirst = true;
  await inflate(file, signal, (chunk) => {
    // A backup is named as one, however large it is.
    if (isFirst) packingOf(chunk);
    isFirst = false;
    allowance.spend(chunk.length);
  });
  return temp.add((write) => inflate(file, signal, write));
}

async function inflate(file: Content, signal: AbortSignal | undefined, take: (chunk: Buffer) => void): Promise<void> {
  const output = createGunzip({ chunkSize: 256 * 1024 });
  // The pipeline's error also reaches the reader of its last stream.
  pipeline(file.chunks(), output, { signal }).catch(() => undefined);
  try {
    for await (const chunk of output) take(chunk as Buffer);
  } catch (error) {
    const fault = (error as NodeJS.ErrnoException).code === 'Z_BUF_ERROR' ? 'cut off' : 'damaged';
    throw blamed(error, `The gzip file is ${fault}, so none of it is read. Fetch or pack it again.`);
  }
}

/** Finds a companion also as `NAME.gz`, and unpacks it. A damaged one counts as missing, which the format reports. */
export function withGzippedCompanions(beside: GameFile['beside']): GameFile['beside'] {
  return (name) => {
    const file = beside(name) ?? beside(`${name}.gz`);
    if (!file || bytesOf(file, 2).toString('hex') !== '1f8b') return file;
    try {
      const packed = bytesOf(file, MAX_COMPANION_BYTES);
      return fileInMemory(file.name, gunzipSync(packed, { maxOutputLength: MAX_COMPANION_BYTES }));
    } catch {
      return null;
    }
  };
}

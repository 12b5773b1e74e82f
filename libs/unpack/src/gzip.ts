import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { Unreadable } from '@outflank/records';
import { blamed, packingOf, type Unpacking } from './packing';
import type { Content } from './temp-file';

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
  // The library stops at a zero byte after a member, whatever follows it.
  for (const chunk of file.chunks(output.bytesWritten))
    if (chunk.some((byte) => byte !== 0))
      throw new Unreadable('The gzip file has more data after its end, so none of it is read. Fetch or pack it again.');
}

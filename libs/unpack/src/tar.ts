import { pipeline } from 'node:stream/promises';
import type * as TarStream from 'tar-stream';
import { blamed, isHidden, type Member, type Unpacking } from './packing';
import type { Content } from './temp-file';

// Loaded on first use, so that commands start sooner.
// eslint-disable-next-line @typescript-eslint/no-require-imports
const tarStream = () => require('tar-stream') as typeof TarStream;

/** A tar file holds its files whole, so they are read where they lie. Links are left out. */
export async function membersOfTar(file: Content, { allowance, signal }: Unpacking): Promise<Member[]> {
  const tar = tarStream().extract();
  // The pipeline's error also reaches the reader of its last stream.
  pipeline(file.chunks(), tar as unknown as NodeJS.WritableStream, { signal }).catch(() => undefined);
  const members: Member[] = [];
  try {
    for await (const entry of tar) {
      const { name, type, size, byteOffset } = entry.header as typeof entry.header & { byteOffset: number };
      entry.resume();
      if (type !== 'file' || isHidden(name)) continue;
      allowance.spend(0, 1);
      members.push({ path: name.replace(/^\.\//, ''), content: stretchOf(file, byteOffset, size) });
    }
  } catch (error) {
    throw blamed(error, 'The tar file is cut off or damaged, so none of it is read. Fetch or pack it again.');
  }
  return members;
}

function stretchOf(file: Content, start: number, size: number): Content {
  return {
    size,
    *chunks(from = 0) {
      let left = size - from;
      for (const chunk of file.chunks(start + from)) {
        if (left <= 0) return;
        yield chunk.subarray(0, left);
        left -= chunk.length;
      }
    },
  };
}

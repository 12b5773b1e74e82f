import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGunzip, createGzip } from 'node:zlib';
import { extract, pack } from 'tar-stream';
import { MAX_FILE_BYTES, type PackedFile } from './format';

const CHUNK = { chunkSize: 256 * 1024 };

/** A pipeline's error also reaches the reader of its last stream. */
const ignoreError = (): void => undefined;

/** A gzipped tar file. It asks for the next file only when the one before has been taken. */
export async function* makeTarball(files: AsyncIterable<PackedFile>, mtime: Date): AsyncGenerator<Buffer> {
  const tar = pack();
  const gzip = pipeline(tar as unknown as NodeJS.ReadableStream, createGzip(CHUNK), ignoreError);
  const fill = async (): Promise<void> => {
    for await (const { name, bytes } of files) {
      await new Promise<void>((resolve, reject) => {
        tar.entry({ name, mtime, mode: 0o600 }, bytes, (error) => (error ? reject(error) : resolve()));
      });
    }
    tar.finalize();
  };
  fill().catch((error: unknown) => gzip.destroy(error as Error));
  yield* gzip;
}

/** The files of a gzipped tar file, one in memory at a time. */
export async function* readTarball(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<PackedFile, void> {
  const tar = extract();
  pipeline(chunks, createGunzip(CHUNK), tar as unknown as NodeJS.WritableStream, ignoreError);
  for await (const entry of tar) {
    const { name, size } = entry.header;
    if (size > MAX_FILE_BYTES) throw new Error(`${name} is too large`);
    yield { name, bytes: await buffer(entry as AsyncIterable<Buffer>) };
  }
}

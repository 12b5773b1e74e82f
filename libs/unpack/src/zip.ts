import { asLatin1, bytesOf, decodeAs, Unreadable } from '@outflank/records';
import type * as ZipJs from '@zip.js/zip.js';
import { PastLimit } from './allowance';
import { blamed, HEAD_BYTES, isHidden, type Member, type Unpacking } from './packing';
import type { Content } from './temp-file';

// Loaded on first use, so that commands start sooner.
// eslint-disable-next-line @typescript-eslint/no-require-imports
const zipJs = () => require('@zip.js/zip.js') as typeof ZipJs;

/** The library reads the list of an archive's entries into memory at once. */
const MAX_LIST_BYTES = 32 * 2 ** 20;

// No name is used as a path, so none is unsafe.
const OPTIONS = { useWebWorkers: false, checkCrc32: true, filenameValidation: 'tolerant' } as const;

const WORKBOOK = 'The file is a workbook. Save its sheet of games as CSV, and use that.';
const ENCRYPTED = 'The zip file is encrypted. Unpack it with its password first.';

/** Null for a document that is kept as a zip file, as a word processor's is. */
export async function membersOfZip(file: Content, unpacking: Unpacking): Promise<Member[] | null> {
  try {
    if (!(await isArchive(file, unpacking))) return null;
    const members: Member[] = [];
    for await (const entry of filesOf(file, unpacking.encoding))
      members.push({ path: entry.filename, content: await contentOf(entry, unpacking) });
    return members;
  } catch (error) {
    throw faultOf(error);
  }
}

/** Whether it has files with `wanted` names, and any others have `harmless` ones. */
export async function zipHoldsOnly(file: Content, wanted: RegExp, harmless: RegExp): Promise<boolean> {
  let hasWanted = false;
  try {
    for await (const { filename } of filesOf(file))
      if (wanted.test(filename)) hasWanted = true;
      else if (!harmless.test(filename)) return false;
  } catch (error) {
    throw faultOf(error);
  }
  return hasWanted;
}

function faultOf(error: unknown): unknown {
  const { message } = error as Error;
  if (message === zipJs().ERR_ENCRYPTED_CENTRAL_DIRECTORY) return new Unreadable(ENCRYPTED);
  const fault = message === zipJs().ERR_SPLIT_ZIP_FILE ? 'one part of several' : 'cut off or damaged';
  return blamed(error, `The zip file is ${fault}, so none of it is read. Fetch or pack it again, as one file.`);
}

/** Refuses what it can by the list of entries alone. Their sizes may be false, and are counted again as they unpack. */
async function isArchive(file: Content, { allowance, signal }: Unpacking): Promise<boolean> {
  const names = new Set<string>();
  let [bytes, files] = [0, 0];
  for await (const { filename, encrypted, uncompressedSize } of filesOf(file)) {
    signal?.throwIfAborted();
    if (encrypted) throw new Unreadable(ENCRYPTED);
    if (/^xl\/workbook\.(?:xml|bin)$/.test(filename)) throw new Unreadable(WORKBOOK);
    allowance.check((bytes += uncompressedSize), ++files);
    names.add(filename);
  }
  if (!names.has('mimetype') || !names.has('content.xml')) return !names.has('[Content_Types].xml');
  if (/opendocument\.(?!spreadsheet)/.test(asLatin1(bytesOf(file, HEAD_BYTES)))) return false;
  throw new Unreadable(WORKBOOK);
}

async function* filesOf(file: Content, encoding?: string): AsyncIterable<ZipJs.FileEntry> {
  const { Reader, ZipReader } = zipJs();
  const reader = new Reader(file);
  reader.size = file.size;
  reader.readUint8Array = (start, length) => {
    if (length > MAX_LIST_BYTES) throw new PastLimit("A zip file's list of entries is at most 32 MB. Split it.");
    // A copy, since the library takes an array to begin where its buffer does.
    return new Uint8Array(bytesOf(file, length, start));
  };
  const decodeText = (bytes: Uint8Array, taken: string) =>
    encoding !== undefined && taken === 'cp437' ? decodeAs(bytes, encoding) : undefined;
  for await (const entry of new ZipReader(reader, { ...OPTIONS, decodeText }).getEntriesGenerator())
    if (!entry.directory && !isHidden(entry.filename)) yield entry;
}

async function contentOf(entry: ZipJs.FileEntry, { temp, allowance, signal }: Unpacking): Promise<Member['content']> {
  allowance.spend(0, 1);
  try {
    return await temp.add((write) => {
      const output = new WritableStream<Uint8Array>({
        write(chunk) {
          allowance.spend(chunk.length);
          write(chunk);
        },
      });
      return entry.getData(output, { signal });
    });
  } catch (error) {
    const fault = blamed(
      error,
      (error as Error).message === zipJs().ERR_UNSUPPORTED_COMPRESSION
        ? 'The file is compressed by a method other than Deflate, the usual one. Unpack the zip file first.'
        : 'The file is damaged inside its zip file, so none of it is read. Fetch or pack that again.',
    );
    if (fault instanceof Unreadable && !(fault instanceof PastLimit)) return fault;
    throw fault;
  }
}

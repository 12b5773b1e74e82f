import { nameOfMigration, type Schema } from '@outflank/database';
import { z } from 'zod';
import type { BackupHeader, BackupTable, OnRows, PackedFile } from './format';
import { countRows, FORMAT, HEADER_FILE, headerSchema, partName, sumLine, SUMS_FILE, totalRows } from './format';
import { readTarball } from './tarball';

/** What is wrong with a file, as the rest of a sentence that starts with its name. */
export class BadBackup extends Error {
  override readonly name = 'BadBackup';
}

export interface Part {
  readonly table: BackupTable;
  /** Whole rows, as COPY writes them. */
  readonly bytes: Buffer;
}

export interface OpenBackup {
  readonly header: BackupHeader;
  /** To be read once. No part can be trusted until all have come without an error. */
  parts(onProgress?: OnRows): AsyncGenerator<Part, void>;
}

type NextFile = () => Promise<PackedFile | undefined>;

const notABackup = (): BadBackup => new BadBackup('is not an Outflank backup, or its start is damaged.');
const damaged = (why: string): BadBackup => new BadBackup(`is damaged: ${why}.`);
const cutOff = (): BadBackup => new BadBackup('is cut off: it ends before the backup does.');

/** Reads as far as the header, and refuses a backup that these schemas cannot take. */
export async function openBackup(chunks: AsyncIterable<Uint8Array>, schemas: readonly Schema[]): Promise<OpenBackup> {
  const next = fileReader(chunks);
  const first = await next();
  if (first?.name !== HEADER_FILE) throw notABackup();
  const header = parseHeader(first.bytes);
  const known = schemas.flatMap(({ migrations }) => migrations.map((Migration) => nameOfMigration(new Migration())));
  const unknown = header.migrations.filter((name) => !known.includes(name));
  if (unknown.length > 0) throw tooNew(header.outflank, unknown.join(', '));
  return { header, parts: (onProgress) => partsOf(next, header, sumLine(first), onProgress) };
}

/** Reads the rest of a backup, for its checks alone. */
export async function checkBackup(backup: OpenBackup, onProgress?: OnRows): Promise<void> {
  const parts = backup.parts(onProgress);
  while (!(await parts.next()).done);
}

/** Turns an error in the bytes into a BadBackup, and passes an error in fetching them on unchanged. */
function fileReader(chunks: AsyncIterable<Uint8Array>): NextFile {
  const seen = { bytes: 0, files: 0, failure: undefined as unknown };
  async function* watched(): AsyncGenerator<Uint8Array> {
    try {
      for await (const chunk of chunks) {
        seen.bytes += chunk.length;
        yield chunk;
      }
    } catch (error) {
      throw (seen.failure = error);
    }
  }
  const files = readTarball(watched());
  return async () => {
    try {
      const { value } = await files.next();
      seen.files++;
      return value ?? undefined;
    } catch (error) {
      if (error === seen.failure) throw error;
      if (seen.bytes === 0) throw new BadBackup('is empty.');
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === 'Z_BUF_ERROR') throw cutOff();
      throw seen.files === 0 ? notABackup() : damaged(`it does not unpack (${message})`);
    }
  };
}

const anyFormat = z.object({ format: z.int(), outflank: z.string() });

function parseHeader(bytes: Buffer): BackupHeader {
  let json: unknown;
  try {
    json = JSON.parse(bytes.toString());
  } catch {
    throw damaged(`${HEADER_FILE} is not JSON`);
  }
  const { data: any } = anyFormat.safeParse(json);
  if (any && any.format > FORMAT) throw tooNew(any.outflank, `format ${any.format}`);
  const { data, error } = headerSchema.safeParse(json);
  if (data) return data;
  throw damaged(`${HEADER_FILE} has a bad "${error.issues[0]?.path.join('.') ?? ''}"`);
}

const tooNew = (release: string, unknown: string): BadBackup =>
  new BadBackup(`was made by a newer Outflank (${release}): this one does not know ${unknown}. Upgrade Outflank.`);

async function* partsOf(next: NextFile, header: BackupHeader, firstSum: string, onProgress?: OnRows) {
  const expect = async (name: string): Promise<PackedFile> => {
    const file = await next();
    if (file === undefined) throw cutOff();
    if (file.name !== name) throw damaged(`it has ${file.name} where ${name} should be`);
    return file;
  };
  const sums = [firstSum];
  let done = 0;
  for (const table of header.tables) {
    for (let number = 1, left = table.rows; left > 0; number++) {
      const file = await expect(partName(table.name, number));
      const rows = countRows(file.bytes);
      if (rows > left) throw damaged(`${table.name} has more than its ${table.rows} rows`);
      sums.push(sumLine(file));
      yield { table, bytes: file.bytes };
      left -= rows;
      onProgress?.((done += rows), totalRows(header));
    }
  }
  const stated = new Set((await expect(SUMS_FILE)).bytes.toString().split(/(?<=\n)/));
  const wrong = sums.find((line) => !stated.has(line));
  if (wrong !== undefined) throw damaged(`the checksum of ${wrong.slice(wrong.indexOf(' ')).trim()} does not match`);
  if (stated.size > sums.length) throw damaged(`${SUMS_FILE} names a file that is missing`);
  // Reading to the end also has gzip check its own sum.
  if (await next()) throw damaged(`it goes on after ${SUMS_FILE}`);
}

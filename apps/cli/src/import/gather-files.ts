import { createReadStream, readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import type { FileToImport } from '@outflank/archive';
import { TempFile } from '@outflank/unpack';
import { UsageError } from '../failure';
import { fileOnDisk, copyToTempFile } from '../game-files';
import { warn } from '../terminal';
import { withReadErrors } from '../text-file';

/** Standard input or a pipe. It can be read only once, so it is opened after every path has been checked. */
interface PipedInput {
  readonly name: string;
  open(): AsyncIterable<Uint8Array>;
}

const STANDARD_INPUT: PipedInput = { name: 'standard input', open: () => process.stdin };

/** The files that the paths name, in order. A path that cannot be read is a usage error, before `work` begins. */
export async function withFiles<T>(paths: readonly string[], work: (files: FileToImport[]) => Promise<T>): Promise<T> {
  const sources = paths.flatMap(sourcesAt);
  if (sources.filter((source) => source === STANDARD_INPUT).length > 1)
    throw new UsageError('Standard input can be read only once: give "-" once.');

  const files: FileToImport[] = [];
  const temp = new TempFile();
  try {
    for (const source of sources)
      files.push('file' in source ? source : { file: await copyToTempFile(source.open(), temp, source.name) });
    return await work(files);
  } finally {
    temp.remove();
  }
}

function sourcesAt(path: string): (FileToImport | PipedInput)[] {
  if (path === '-' || path === '/dev/stdin') return [STANDARD_INPUT];
  const found = withReadErrors(path, () => statSync(path));
  if (found.isFIFO()) return [{ name: path, open: () => createReadStream(path) }];
  if (!found.isDirectory()) return [{ file: fileOnDisk(path) }];
  const files = [...filesUnder(path, new Set())];
  if (files.length === 0) warn(`The folder ${path} holds no files.`);
  return files;
}

/** Follows links, but enters no folder twice. */
function* filesUnder(folder: string, entered: Set<string>): Iterable<FileToImport> {
  const real = withReadErrors(folder, () => realpathSync(folder));
  if (entered.has(real)) return;
  entered.add(real);
  for (const name of withReadErrors(folder, () => readdirSync(folder)).sort()) {
    if (name.startsWith('.') || name === '__MACOSX') continue;
    const path = join(folder, name);
    const found = statsOf(path);
    if (found?.isDirectory()) yield* filesUnder(path, entered);
    else if (found?.isFile()) yield { file: fileOnDisk(path), inFolder: true };
    else warn(`Left out ${path}: it leads to no ordinary file or folder.`);
  }
}

/** Null for a link that leads nowhere, or to itself. */
function statsOf(path: string): Stats | null {
  try {
    return statSync(path);
  } catch {
    return null;
  }
}

import { createReadStream, readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import type { FileToImport } from '@outflank/archive';
import { UsageError } from '../failure';
import { fileOnDisk, spoolInput } from '../game-files';
import { warn } from '../terminal';
import { reading } from '../text-file';

/** What can be read only once, and is not opened until every path has been checked. */
interface Piped {
  readonly name: string;
  open(): AsyncIterable<Uint8Array>;
}

const STANDARD_INPUT: Piped = { name: 'standard input', open: () => process.stdin };

/** The files that the paths name, in order. A path that cannot be read is a usage error, before `work` begins. */
export async function withFiles<T>(paths: readonly string[], work: (files: FileToImport[]) => Promise<T>): Promise<T> {
  const sources = paths.flatMap(sourcesAt);
  if (sources.filter((source) => source === STANDARD_INPUT).length > 1)
    throw new UsageError('Standard input can be read only once: give "-" once.');

  const files: FileToImport[] = [];
  const spools: { remove(): void }[] = [];
  try {
    for (const source of sources) {
      if ('file' in source) {
        files.push(source);
      } else {
        const spool = await spoolInput(source.open(), source.name);
        spools.push(spool);
        files.push({ file: spool.file });
      }
    }
    return await work(files);
  } finally {
    for (const spool of spools) spool.remove();
  }
}

function sourcesAt(path: string): (FileToImport | Piped)[] {
  if (path === '-' || path === '/dev/stdin') return [STANDARD_INPUT];
  const found = reading(path, () => statSync(path));
  if (found.isFIFO()) return [{ name: path, open: () => createReadStream(path) }];
  if (!found.isDirectory()) return [{ file: fileOnDisk(path) }];
  const files = [...filesUnder(path, new Set())];
  if (files.length === 0) warn(`The folder ${path} holds no files.`);
  return files;
}

/** Follows links, but enters no folder twice. */
function* filesUnder(folder: string, entered: Set<string>): Iterable<FileToImport> {
  const real = reading(folder, () => realpathSync(folder));
  if (entered.has(real)) return;
  entered.add(real);
  for (const name of reading(folder, () => readdirSync(folder)).sort()) {
    if (name.startsWith('.')) continue;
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

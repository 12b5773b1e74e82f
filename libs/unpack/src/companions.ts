import { gunzipSync } from 'node:zlib';
import { asLatin1, bytesOf, fileInMemory, Unreadable, type GameFile } from '@outflank/records';
import type { Unpacking } from './packing';
import { membersOfZip, zipHoldsOnly } from './zip';

/** Ten times the largest list of names that WTHOR can have. */
const MAX_COMPANION_BYTES = 16 * 2 ** 20;

const COMPANION = /(?:^|[/\\])wthor\.(?:jou|trn)$/i;
const NOTE = /\.(?:txt|md|pdf|html?)$/i;

/** A path's folder, with its closing slash, and its last name, both in lower case. */
export function splitPath(path: string): [folder: string, name: string] {
  const key = path.replaceAll('\\', '/').toLowerCase();
  const end = key.lastIndexOf('/') + 1;
  return [key.slice(0, end), key.slice(end)];
}

/** Finds a companion also as `NAME.gz`, and unpacks it. A damaged one counts as missing, which the format reports. */
export function withGzippedCompanions(beside: GameFile['beside']): GameFile['beside'] {
  return (name) => {
    const file = beside(name) ?? beside(`${name}.gz`);
    if (!file || asLatin1(bytesOf(file, 2)) !== '\x1f\x8b') return file;
    try {
      const packed = bytesOf(file, MAX_COMPANION_BYTES);
      return fileInMemory(file.name, gunzipSync(packed, { maxOutputLength: MAX_COMPANION_BYTES }));
    } catch {
      return null;
    }
  };
}

/**
 * Gives a function that lets any of these files find the companions in a zip file in its folder. A zip file that also
 * has games does not count, since its names may be those of another collection. Nor do two with the same companion.
 */
export async function zippedCompanions(
  files: readonly GameFile[],
  unpacking: Unpacking,
): Promise<(file: GameFile) => GameFile> {
  const found = new Map<string, GameFile | null>();
  for (const zip of files)
    for (const companion of await companionsIn(zip, unpacking)) {
      const key = splitPath(zip.name)[0] + splitPath(companion.name)[1];
      found.set(key, found.has(key) ? null : companion);
    }
  return (file) => ({
    ...file,
    beside: (wanted) => file.beside(wanted) ?? found.get(splitPath(file.name)[0] + wanted.toLowerCase()) ?? null,
  });
}

async function companionsIn(zip: GameFile, unpacking: Unpacking): Promise<GameFile[]> {
  if (unpacking.signal?.aborted || zip.size > MAX_COMPANION_BYTES || asLatin1(bytesOf(zip, 2)) !== 'PK') return [];
  try {
    if (!(await zipHoldsOnly(zip, COMPANION, NOTE))) return [];
    return ((await membersOfZip(zip, unpacking)) ?? []).flatMap(({ path, content }) =>
      COMPANION.test(path) && !(content instanceof Unreadable)
        ? { ...content, name: `${zip.name}/${path}`, beside: () => null }
        : [],
    );
  } catch (error) {
    // Its fault is reported when its own turn comes.
    if (error instanceof Unreadable || unpacking.signal?.aborted) return [];
    throw error;
  }
}

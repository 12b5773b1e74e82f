import { bytesOf, Unreadable, type GameFile } from '@outflank/records';
import { Allowance, PastLimit, type UnpackLimits } from './allowance';
import { splitPath, withGzippedCompanions, zippedCompanions } from './companions';
import { gunzip } from './gzip';
import { HEAD_BYTES, packingOf, type Member, type Unpacking } from './packing';
import { membersOfTar } from './tar';
import { TempFile } from './temp-file';
import { membersOfZip } from './zip';

/** Each gzip, zip and tar counts as one. */
const MAX_DEPTH = 4;
const MAX_PATH_CHARACTERS = 200;

export type UnpackedFile =
  /** A file `inArchive` is one among others, as in a folder, and so need not hold games. */
  | { readonly name: string; readonly file: GameFile; readonly inArchive: boolean }
  | { readonly name: string; readonly fault: string };

export interface UnpackOptions extends Pick<Unpacking, 'encoding'> {
  /** Shared by the files of an upload. Without it, each archive has its own. */
  readonly allowance?: Allowance;
  /** Stops the unpacking, and then `work` is given no files. */
  readonly signal?: AbortSignal;
}

/** Gives `work` the files in an archive, in the order of their names, or else the file itself. */
export async function withUnpacked<T>(
  file: GameFile,
  work: (files: readonly UnpackedFile[]) => T | Promise<T>,
  options: UnpackOptions = {},
): Promise<T> {
  const temp = new TempFile();
  try {
    return await work(await unpackWithinLimits(file, temp, options));
  } finally {
    temp.remove();
  }
}

/** Unpacks one file at a time. Each may take its companions from another, and all share the `limits`, if there are any. */
export async function forEachUnpacked<Given extends { readonly file: GameFile }>(
  all: readonly Given[],
  work: (given: Given, files: readonly UnpackedFile[]) => Promise<void>,
  { limits, ...options }: Omit<UnpackOptions, 'allowance'> & { readonly limits?: UnpackLimits } = {},
): Promise<void> {
  const temp = new TempFile();
  try {
    const packed = all.map(({ file }) => file);
    const withCompanions = await zippedCompanions(packed, { ...options, temp, allowance: new Allowance(limits) });
    const allowance = limits && new Allowance(limits);
    for (const given of all) {
      if (options.signal?.aborted) return;
      await withUnpacked(withCompanions(given.file), (files) => work(given, files), { ...options, allowance });
    }
  } finally {
    temp.remove();
  }
}

async function unpackWithinLimits(file: GameFile, temp: TempFile, options: UnpackOptions): Promise<UnpackedFile[]> {
  const { allowance = new Allowance(), signal } = options;
  const before = allowance.used;
  try {
    const outer = { ...file, beside: withGzippedCompanions((name) => file.beside(name)) };
    const files = await unpack(outer, { ...options, temp, allowance }, 0, false);
    // What was not packed counts too, as does a tar file, which is read in place.
    if (allowance.used.bytes === before.bytes) options.allowance?.spend(file.size);
    if (allowance.used.files === before.files) options.allowance?.spend(0, 1);
    return files;
  } catch (error) {
    if (signal?.aborted) return [];
    if (!(error instanceof PastLimit)) throw error;
    allowance.used = before;
    return [{ name: file.name, fault: error.message }];
  }
}

async function unpack(
  file: GameFile,
  unpacking: Unpacking,
  depth: number,
  inArchive: boolean,
): Promise<UnpackedFile[]> {
  const { name } = file;
  try {
    const packing = packingOf(bytesOf(file, HEAD_BYTES));
    if (packing === null) return [{ name, file, inArchive }];
    if (depth === MAX_DEPTH) throw new PastLimit(`Archives are nested at most ${MAX_DEPTH} deep. Unpack it first.`);
    if (packing === 'gzip')
      return await unpack({ ...file, ...(await gunzip(file, unpacking)) }, unpacking, depth + 1, inArchive);

    const members = await (packing === 'zip' ? membersOfZip : membersOfTar)(file, unpacking);
    if (members === null) return [{ name, file, inArchive }];
    if (members.length === 0) throw new Unreadable('The archive holds no files.');
    const files: UnpackedFile[][] = [];
    const inside = filesIn(file, members);
    const readable = inside.flatMap((member) => ('fault' in member ? [] : member));
    const withCompanions = await zippedCompanions(readable, unpacking);
    for (const member of inside)
      files.push('fault' in member ? [member] : await unpack(withCompanions(member), unpacking, depth + 1, true));
    return files.flat();
  } catch (error) {
    if (!(error instanceof Unreadable) || error instanceof PastLimit) throw error;
    return [{ name, fault: error.message }];
  }
}

/** A companion is looked for in its file's folder, then as the archive's only file of that name, then beside it. */
function filesIn(archive: GameFile, members: Member[]): (GameFile | { name: string; fault: string })[] {
  const [byPath, byName] = [new Map<string, GameFile>(), new Map<string, GameFile | null>()];
  members.sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
  return members.map(({ path, content }) => {
    const shown = path.length > MAX_PATH_CHARACTERS ? `...${path.slice(-MAX_PATH_CHARACTERS)}` : path;
    const name = `${archive.name}/${shown}`;
    if (content instanceof Unreadable) return { name, fault: content.message };
    const [folder, baseName] = splitPath(path);
    const inArchive = withGzippedCompanions(
      (wanted) => byPath.get(folder + wanted.toLowerCase()) ?? byName.get(wanted.toLowerCase()) ?? null,
    );
    const file: GameFile = { ...content, name, beside: (wanted) => inArchive(wanted) ?? archive.beside(wanted) };
    byPath.set(folder + baseName, file);
    byName.set(baseName, byName.has(baseName) ? null : file);
    return file;
  });
}

import { readGames, type Entry, type Format, type PlayContext } from '@outflank/records';
import type { Catalogue, Variant } from '@outflank/rules';
import type { UnpackedFile } from '@outflank/unpack';

/** `gamesBefore` counts the games in the archive's earlier files. */
export type FileEntry = Entry & { readonly file: string; readonly gamesBefore: number };

/** The entries of each file in turn. In an archive, a file with no games is only warned of. */
export function* entriesIn(
  files: readonly UnpackedFile[],
  formats: readonly Format[],
  encoding?: string,
): Iterable<FileEntry> {
  let games = 0;
  for (const unpacked of files) {
    const at = { file: unpacked.name, gamesBefore: games };
    const aboutFile = { ...at, game: null, line: null };
    if ('fault' in unpacked) {
      yield { ...aboutFile, kind: 'fault', ply: null, message: unpacked.fault };
      continue;
    }
    for (const entry of readGames(unpacked.file, formats, encoding)) {
      if ('game' in entry) games = Math.max(games, at.gamesBefore + (entry.game ?? 0));
      if ('game' in entry || !unpacked.inArchive) yield { ...entry, ...at };
      else if (entry.kind === 'unknown') yield { ...aboutFile, kind: 'warning', message: entry.message };
    }
  }
}

/** For a game that is played through the rules but not stored. One that stops early stays open. */
export const offlinePlayOptions = (
  catalogue: Catalogue,
  variants: readonly Variant[],
  format: string,
): PlayContext => ({
  catalogue,
  revisionsOf: (name) => variants.filter(({ definition }) => definition.name === name),
  batch: 'offline',
  format,
  leaveOpen: true,
});

export type Place = Partial<Record<'game' | 'line' | 'ply', number | null>>;

/** Such as `game 2`, `line 14`, `ply 7`: those that apply. */
export function placeOf(at: Place): string[] {
  return (['game', 'line', 'ply'] as const).flatMap((unit) => (at[unit] ? `${unit} ${at[unit]}` : []));
}

/**
 * The entries about one game, and those about the whole file that come before the next. With no number, the file must
 * hold no other game. A string says how to choose.
 */
export function chooseGame(entries: Iterable<FileEntry>, number: number | undefined): FileEntry[] | string {
  const chosen: FileEntry[] = [];
  let count = 0;
  for (const entry of entries) {
    const game = 'game' in entry && entry.game !== null ? entry.gamesBefore + entry.game : null;
    count = Math.max(count, game ?? 0);
    if (number !== undefined && count > number) break;
    if (game === null || game === (number ?? 1)) chosen.push(entry);
  }
  const isUnreadable = chosen.some(({ kind }) => kind !== 'game' && kind !== 'warning');
  if (number === undefined ? count <= 1 : count >= number || isUnreadable) return chosen;
  if (count === 0) return 'The file holds no games.';
  return `The file holds ${count === 1 ? 'one game' : `${count} games`}. Choose with --game, from 1 to ${count}.`;
}

import type { Entry, PlayContext } from '@outflank/records';
import type { Catalogue, Variant } from '@outflank/rules';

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

/** Such as `game 2`, `line 14`, `ply 7`: those that apply. */
export function placeOf(at: Partial<Record<'game' | 'line' | 'ply', number | null>>): string[] {
  return (['game', 'line', 'ply'] as const).flatMap((unit) => (at[unit] ? `${unit} ${at[unit]}` : []));
}

/**
 * The entries about one game, and those about the whole file that come before the next. With no number, the file must
 * hold no other game. A string says how to choose.
 */
export function chooseGame(entries: Iterable<Entry>, number: number | undefined): Entry[] | string {
  const chosen: Entry[] = [];
  let count = 0;
  for (const entry of entries) {
    const game = 'game' in entry ? entry.game : null;
    count = Math.max(count, game ?? 0);
    if (number !== undefined && count > number) break;
    if (game === null || game === (number ?? 1)) chosen.push(entry);
  }
  const isUnreadable = chosen.some(({ kind }) => kind !== 'game' && kind !== 'warning');
  if (number === undefined ? count <= 1 : count >= number || isUnreadable) return chosen;
  if (count === 0) return 'The file holds no games.';
  return `The file holds ${count === 1 ? 'one game' : `${count} games`}. Choose with --game, from 1 to ${count}.`;
}

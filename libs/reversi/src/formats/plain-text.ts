import type { Entry, MovesRecord, PlayedGame, Writer } from '@outflank/records';
import { toPortableGame, type PortableGame } from './portable-game';

/** A title is no longer than this, in lines that are not blank. */
export const MAX_TITLE = 20;

/**
 * Where a format with no mark of its own begins: at the first line that `opens`, if most lines from there on `belong`.
 * A README that quotes a game has too few that do.
 */
export function findByLines(text: string, opens: (line: string) => boolean, belongs = opens): number | null {
  const lines = Array.from(text.matchAll(/\S.*/g), ({ 0: line, index }) => ({ line: line.trimEnd(), index }));
  const at = lines.slice(0, MAX_TITLE + 1).findIndex(({ line }) => opens(line));
  const first = lines[at];
  if (!first || lines[at - 1]?.line.startsWith('```')) return null;
  const following = lines.slice(at + 1, at + 100);
  const fitting = following.filter(({ line }) => belongs(line)).length;
  return 2 * (fitting + 1) > following.length ? first.index : null;
}

/** A spreadsheet quotes a cell, and pads a short row with empty ones. */
export function withoutPadding(line: string): string {
  let end = line.length;
  while (end > 0 && /[\s,]/.test(line.charAt(end - 1))) end--;
  return line.slice(0, end).replaceAll('"', '').trim();
}

/** A string says why the game cannot be read. */
export function entryOf(format: string, game: number, line: number, record: MovesRecord | string): Entry {
  return typeof record === 'string'
    ? { kind: 'fault', game, line, ply: null, message: record }
    : { kind: 'game', game, line, format, record };
}

interface PlainWriter extends Pick<Writer, 'title' | 'purpose' | 'extension' | 'holdsMany' | 'keeps'> {
  objection?(portable: PortableGame): string | null;
  write(portable: PortableGame, game: PlayedGame): string;
}

/** The writer of a format that stores no rules, and so cannot hold `anti` or `komi`. */
export const plainWriter = (writer: PlainWriter): Writer => ({
  title: writer.title,
  purpose: writer.purpose,
  extension: writer.extension,
  mediaType: 'text/plain',
  holdsMany: writer.holdsMany,
  keeps: writer.keeps,
  keepsReason: () => false,
  objection(game) {
    const portable = toPortableGame(game);
    if (typeof portable === 'string') return portable;
    if (portable.anti) return 'the rule `anti`';
    return portable.komi === 0 ? (writer.objection?.(portable) ?? null) : 'the rule `komi`';
  },
  write(game) {
    const portable = toPortableGame(game);
    if (typeof portable === 'string') throw new Error(`This format cannot hold ${portable}.`);
    return writer.write(portable, game);
  },
});

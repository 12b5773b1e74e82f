import { Capability } from '@outflank/rules';
import type { Entry } from './entry';
import type { CharsetMarks, GameFile } from './game-file';
import type { GameDetail } from './game-details';
import type { PlayedGame } from './played-game';

/** The start of a file, by which its format is found. */
export interface Sample {
  readonly bytes: Uint8Array;
  /** The same as text, with `\n` for every line end. Empty if it is not text. */
  readonly text: string;
  /** Of the whole file, in bytes. */
  readonly size: number;
}

/** The index of a format's first mark. Null if that is in a Markdown code block, as in a README that quotes a game. */
export function findMark(text: string, mark: RegExp): number | null {
  const start = text.search(mark);
  return start < 0 || text.slice(0, start).includes('```') ? null : start;
}

export interface Writer {
  /** As a menu names it. */
  readonly title: string;
  /** What the file is for, in a sentence. */
  readonly purpose: string;
  /** With no dot. */
  readonly extension: string;
  readonly mediaType: string;
  /** Whether the texts of several games, one after another, are a file too. */
  readonly holdsMany: boolean;
  /** Makes several games' texts one file, where those one after another would not be of its media type. */
  join?(texts: readonly string[]): string;
  /** Finishes "cannot hold ...", as `a torus` does. Null if the game fits. */
  objection(game: PlayedGame): string | null;
  readonly keeps: readonly GameDetail[];
  /** Whether the file can say that a game ended for this reason, such as `resigned`. */
  keepsReason(reason: string): boolean;
  /** Anything else that it drops from a game that fits. Each finishes "leaves out ...". */
  otherLosses?(game: PlayedGame): string[];
  /** Ends with a line end. */
  write(game: PlayedGame): string;
}

export interface Format {
  /** As `format=` and `--to` take it. */
  readonly id: string;
  /** Where in the sample this format's content begins, or null. The earliest wins, and then the first listed. */
  find(sample: Sample): number | null;
  /** Holds one game in memory at a time. For what a file contains, it throws nothing but Unreadable. */
  read(file: GameFile): Iterable<Entry>;
  readonly charset?: CharsetMarks;
  readonly writer?: Writer;
}

/** A game type's file formats. */
export const FORMATS = new Capability<readonly Format[]>('formats');

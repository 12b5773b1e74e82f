import type { AddedNameCounts } from '@outflank/identity';
import type { GameFile } from '@outflank/records';

/** A file to import. One with `inFolder` set is skipped, not rejected, if it holds no games. */
export interface FileToImport {
  readonly file: GameFile;
  readonly inFolder?: boolean;
}

/** A message about a file, or about one game in it. Numbers count from 1, and are null where they do not apply. */
export interface ImportNote {
  readonly file: string;
  readonly game: number | null;
  readonly line: number | null;
  readonly ply: number | null;
  readonly message: string;
}

export interface ImportSummary {
  /** The `source.batch` of the games that it stored. */
  readonly batch: string;
  readonly dryRun: boolean;
  /** In a dry run, the games that would have been imported. */
  imported: number;
  /** Games that were skipped, because the log has them. */
  duplicates: number;
  /** The names that the duplicates had, and their stored games lacked. */
  readonly namesAdded: AddedNameCounts;
  /** The events of the imported games. */
  events: number;
  readonly rejected: ImportNote[];
  readonly warnings: ImportNote[];
  /** Files in a folder that hold no games. */
  readonly skipped: ImportNote[];
  /** Each list stops at 1,000 notes. These count the rest. */
  readonly unlisted: { rejected: number; warnings: number; skipped: number };
}

export interface ImportProgress {
  /** Of all the files together. */
  readonly bytesRead: number;
  readonly file: string;
  /** Counts only what has been stored so far. */
  readonly summary: Readonly<ImportSummary>;
}

export interface ImportOptions {
  readonly dryRun?: boolean;
  /** A new id by default. */
  readonly batch?: string;
  /** The id of the admin's key. */
  readonly actor?: string | null;
  /** Stops between two batches of games. The summary then counts what was stored. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: ImportProgress) => void;
}

import type { AddedNameCounts } from '@outflank/identity';
import type { GameFile } from '@outflank/records';
import type { UnpackLimits } from '@outflank/unpack';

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

export interface EncodingNote extends ImportNote {
  /** The one that the file was read in. */
  readonly encoding: string;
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
  /** Files in a folder or an archive that hold no games. */
  readonly skipped: ImportNote[];
  /** The files that were not in Unicode. */
  readonly encodings: EncodingNote[];
  /** Each list stops at 1,000 notes. These count the rest. */
  readonly unlisted: { rejected: number; warnings: number; skipped: number; encodings: number };
}

export interface ImportProgress {
  /** Of all the files together, as they were given: an archive counts by its packed size. */
  readonly bytesRead: number;
  readonly file: string;
  /** Counts only what has been stored so far. */
  readonly summary: Readonly<ImportSummary>;
}

export interface ImportOptions {
  readonly dryRun?: boolean;
  /** Of the files that are not in Unicode. It overrules what they declare. */
  readonly encoding?: string;
  /** On all the files together, after unpacking. Without these, each archive has the limits of a file. */
  readonly limits?: UnpackLimits;
  /** A new id by default. */
  readonly batch?: string;
  /** The id of the admin's key. */
  readonly actor?: string | null;
  /** Stops between two batches of games. The summary then counts what was stored. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: ImportProgress) => void;
}

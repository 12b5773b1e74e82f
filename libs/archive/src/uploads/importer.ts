import type { ImportSummary } from '../import/summary';
import type { Spool } from './spool';

export interface ImportOrder {
  readonly spool: Spool;
  readonly batch: string;
  readonly actor: string;
  readonly dryRun: boolean;
}

export interface Watch {
  /** Stops the import between two batches of games. */
  readonly signal: AbortSignal;
  readonly onProgress: (bytesRead: number) => void;
}

/** Imports somewhere that does not hold up the games. Once it has answered or thrown, it reads the spool no more. */
export interface Importer {
  run(order: ImportOrder, watch: Watch): Promise<ImportSummary>;
}

export const IMPORTER = Symbol('importer');

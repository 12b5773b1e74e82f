import type { ImportSummary } from '../import/summary';
import type { TempUpload } from './temp-upload';

export interface ImportRequest {
  readonly upload: TempUpload;
  readonly batch: string;
  readonly actor: string;
  readonly dryRun: boolean;
  readonly encoding?: string;
}

export interface ImportControl {
  /** Stops the import between two batches of games. */
  readonly signal: AbortSignal;
  readonly onProgress: (bytesRead: number) => void;
}

/** Runs an import off the thread that serves games. It stops reading the upload before it resolves or rejects. */
export interface Importer {
  run(request: ImportRequest, control: ImportControl): Promise<ImportSummary>;
}

export const IMPORTER = Symbol('importer');

import type { Entry } from '@outflank/records';
import type { ImportSummary, ImportNote } from './summary';

const MAX_LISTED = 1000;

/** Keeps an import's summary, in bounded memory. */
export class SummaryBuilder {
  readonly summary: ImportSummary;

  constructor(batch: string, dryRun: boolean) {
    const counts = { imported: 0, duplicates: 0, namesAdded: { players: 0, tournaments: 0 }, events: 0 };
    const unlisted = { rejected: 0, warnings: 0, skipped: 0, encodings: 0 };
    this.summary = { batch, dryRun, ...counts, rejected: [], warnings: [], skipped: [], encodings: [], unlisted };
  }

  /** Returns a callback that counts a game as imported, if it was stored. */
  gameCounter(events: number, onDuplicate: () => void): (stored: boolean) => void {
    return (stored) => {
      if (stored) {
        this.summary.imported++;
        this.summary.events += events;
      } else {
        onDuplicate();
      }
    };
  }

  note(list: keyof ImportSummary['unlisted'], note: ImportNote): void {
    const notes: ImportNote[] = this.summary[list];
    if (notes.length < MAX_LISTED) notes.push(note);
    else this.summary.unlisted[list]++;
  }

  /** Rejects an import that met no game and no fault, which would otherwise look like a success. */
  rejectIfEmpty(): void {
    const { imported, duplicates, rejected } = this.summary;
    if (imported + duplicates + rejected.length > 0) return;
    this.note('rejected', { file: 'All files', game: null, line: null, ply: null, message: 'No games were found.' });
  }

  noteEntry(file: string, entry: Exclude<Entry, { kind: 'game' }>, inFolder: boolean): void {
    if (entry.kind === 'companion') return;
    const { kind, ...details } = entry;
    const warnings = 'encoding' in entry ? 'encodings' : 'warnings';
    const list = kind === 'warning' ? warnings : kind === 'unknown' && inFolder ? 'skipped' : 'rejected';
    this.note(list, { file, game: null, line: null, ply: null, ...details });
  }
}

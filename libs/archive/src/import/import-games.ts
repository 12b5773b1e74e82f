import type { Database } from '@outflank/database';
import { EventStore } from '@outflank/event-store';
import { RulesLoader } from '@outflank/games';
import { ImportedPlayers } from '@outflank/identity';
import { formatsOf, readGames, type GameFile } from '@outflank/records';
import type { Catalogue } from '@outflank/rules';
import { Variants } from '@outflank/variants';
import { v7 as newId } from 'uuid';
import { LogSink, DryRunSink } from './game-sink';
import { FileImport } from './file-import';
import { ImportVariants } from './import-variants';
import { NameAdder } from './name-adder';
import type { ImportOptions, ImportSummary, FileToImport } from './summary';
import { SummaryBuilder } from './summary-builder';

/** Plays the files' games through the rules, on the calling thread, and appends those that the log lacks. */
export async function importGames(
  database: Database,
  catalogue: Catalogue,
  files: Iterable<FileToImport>,
  { dryRun = false, batch = newId(), actor = null, signal, onProgress }: ImportOptions = {},
): Promise<ImportSummary> {
  const results = new SummaryBuilder(batch, dryRun);
  const progress = { bytesRead: 0, file: '' };
  const report = (): void => onProgress?.({ ...progress, summary: results.summary });

  const variants = new Variants(new EventStore(database), database);
  const importVariants = await ImportVariants.open(catalogue, variants, dryRun);
  const players = await ImportedPlayers.open(database);
  const sink = dryRun ? new DryRunSink(database) : new LogSink(database, players, report);
  const names = new NameAdder(database, players, results.summary);
  const context = {
    catalogue,
    rulesLoader: new RulesLoader(catalogue, variants),
    variants: importVariants,
    players,
    sink,
    names,
    results,
    actor,
    signal,
  };
  const formats = formatsOf(catalogue);

  try {
    for (const { file, inFolder = false } of files) {
      if (signal?.aborted) break;
      const before = progress.bytesRead;
      progress.file = file.name;
      const watched = withProgress(file, (bytes) => (progress.bytesRead = before + bytes));
      await new FileImport(context, file.name, inFolder).run(readGames(watched, formats), report);
      if (!signal?.aborted) progress.bytesRead = before + file.size;
    }
  } catch (error) {
    // The games that were read so far are sound, and a batch may be in flight.
    await sink.close().catch(() => undefined);
    throw error;
  }
  await sink.close();
  await names.flush();
  report();
  return results.summary;
}

/** Reports how many bytes the latest pass over the file has read. */
function withProgress(file: GameFile, onBytes: (bytes: number) => void): GameFile {
  return {
    name: file.name,
    size: file.size,
    beside: (name) => file.beside(name),
    *chunks() {
      let bytes = 0;
      for (const chunk of file.chunks()) {
        onBytes(bytes);
        yield chunk;
        bytes += chunk.length;
      }
    },
  };
}

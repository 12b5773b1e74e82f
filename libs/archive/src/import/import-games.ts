import type { Database } from '@outflank/database';
import { EventStore } from '@outflank/event-store';
import { RulesLoader } from '@outflank/games';
import { ImportedPlayers } from '@outflank/identity';
import { formatsOf, readGames, type GameFile } from '@outflank/records';
import type { Catalogue } from '@outflank/rules';
import { forEachUnpacked, type UnpackedFile } from '@outflank/unpack';
import { Variants } from '@outflank/variants';
import { v7 as newId } from 'uuid';
import { LogSink, DryRunSink } from './game-sink';
import { FileImport } from './file-import';
import { ImportVariants } from './import-variants';
import { NameAdder } from './name-adder';
import { StoredGames } from './stored-games';
import type { ImportOptions, ImportSummary, FileToImport } from './summary';
import { SummaryBuilder } from './summary-builder';

/** Plays the files' games through the rules, on the calling thread, and appends those that the log lacks. */
export async function importGames(
  database: Database,
  catalogue: Catalogue,
  files: Iterable<FileToImport>,
  { dryRun = false, batch = newId(), actor = null, encoding, limits, signal, onProgress }: ImportOptions = {},
): Promise<ImportSummary> {
  const results = new SummaryBuilder(batch, dryRun);
  const progress = { bytesRead: 0, file: '' };
  const report = (): void => onProgress?.({ ...progress, summary: results.summary });

  const variants = new Variants(new EventStore(database), database);
  const importVariants = await ImportVariants.open(catalogue, variants, dryRun);
  const players = await ImportedPlayers.open(database);
  const sink = dryRun ? new DryRunSink() : new LogSink(database, players, report);
  const names = new NameAdder(database, players, results.summary);
  const context = {
    catalogue,
    rulesLoader: new RulesLoader(catalogue, variants),
    variants: importVariants,
    players,
    stored: await StoredGames.open(database),
    sink,
    names,
    results,
    actor,
    signal,
  };
  const formats = formatsOf(catalogue);

  /** Progress passes through an archive's packed size in step with the bytes that it held. */
  async function importUnpacked({ file: packed, inFolder }: FileToImport, members: readonly UnpackedFile[]) {
    const before = progress.bytesRead;
    const total = members.reduce((sum, member) => sum + ('file' in member ? member.file.size : 0), 0) || 1;
    let done = 0;
    for (const member of members) {
      if (signal?.aborted) return;
      progress.file = member.name;
      if ('fault' in member) {
        results.note('rejected', { file: member.name, game: null, line: null, ply: null, message: member.fault });
        continue;
      }
      const onBytes = (bytes: number) =>
        (progress.bytesRead = before + Math.round(packed.size * ((done + bytes) / total)));
      const entries = readGames(withProgress(member.file, onBytes), formats, encoding);
      await new FileImport(context, member.name, inFolder === true || member.inArchive).run(entries, report);
      done += member.file.size;
    }
    if (!signal?.aborted) progress.bytesRead = before + packed.size;
  }

  try {
    await forEachUnpacked([...files], importUnpacked, { limits, encoding, signal });
  } catch (error) {
    // The games that were read so far are sound, and a batch may be in flight.
    await sink.close().catch(() => undefined);
    throw error;
  }
  await sink.close();
  await names.flush();
  if (!signal?.aborted) results.rejectIfEmpty();
  report();
  return results.summary;
}

/** Reports how many bytes the latest pass over the file has read. */
function withProgress(file: GameFile, onBytes: (bytes: number) => void): GameFile {
  return {
    ...file,
    *chunks(start = 0) {
      let bytes = start;
      for (const chunk of file.chunks(start)) {
        onBytes(bytes);
        yield chunk;
        bytes += chunk.length;
      }
    },
  };
}

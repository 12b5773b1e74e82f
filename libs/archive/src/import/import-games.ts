import type { Database } from '@outflank/database';
import { EventStore } from '@outflank/event-store';
import { Rulebook } from '@outflank/games';
import { ImportedPlayers } from '@outflank/identity';
import { formatsOf, readGames, type GameFile } from '@outflank/records';
import type { Catalogue } from '@outflank/rules';
import { Variants } from '@outflank/variants';
import { v7 as newId } from 'uuid';
import { LogDepot, PretendDepot } from './depot';
import { FileImport } from './file-import';
import { Shelf } from './shelf';
import type { ImportOptions, ImportSummary, Offered } from './summary';
import { Tally } from './tally';

/** Plays the files' games through the rules, on the calling thread, and appends those that the log lacks. */
export async function importGames(
  database: Database,
  catalogue: Catalogue,
  files: Iterable<Offered>,
  { dryRun = false, batch = newId(), actor = null, signal, onProgress }: ImportOptions = {},
): Promise<ImportSummary> {
  const tally = new Tally(batch, dryRun);
  const progress = { bytesRead: 0, file: '' };
  const report = (): void => onProgress?.({ ...progress, summary: tally.summary });

  const variants = new Variants(new EventStore(database), database);
  const shelf = await Shelf.open(catalogue, variants, dryRun);
  const players = await ImportedPlayers.open(database);
  const depot = dryRun ? new PretendDepot(database) : new LogDepot(database, players, report);
  const workshop = {
    catalogue,
    rulebook: new Rulebook(catalogue, variants),
    shelf,
    players,
    depot,
    tally,
    actor,
    signal,
  };
  const formats = formatsOf(catalogue);

  try {
    for (const { file, found = false } of files) {
      if (signal?.aborted) break;
      const before = progress.bytesRead;
      progress.file = file.name;
      const watched = metered(file, (bytes) => (progress.bytesRead = before + bytes));
      await new FileImport(workshop, file.name, found).run(readGames(watched, formats), report);
      if (!signal?.aborted) progress.bytesRead = before + file.size;
    }
  } catch (error) {
    // The games that were read so far are sound, and a batch may be in flight.
    await depot.close().catch(() => undefined);
    throw error;
  }
  await depot.close();
  report();
  return tally.summary;
}

/** Tells how far the latest pass over the file has come. */
function metered(file: GameFile, tell: (bytes: number) => void): GameFile {
  return {
    name: file.name,
    size: file.size,
    beside: (name) => file.beside(name),
    *chunks() {
      let bytes = 0;
      for (const chunk of file.chunks()) {
        tell(bytes);
        yield chunk;
        bytes += chunk.length;
      }
    },
  };
}

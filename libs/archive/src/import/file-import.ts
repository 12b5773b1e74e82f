import { setImmediate as nextTurn } from 'node:timers/promises';
import { gameStream, type Rulebook } from '@outflank/games';
import type { ImportedPlayers } from '@outflank/identity';
import { playRecord, type Entry } from '@outflank/records';
import type { Catalogue } from '@outflank/rules';
import { v7 as newId } from 'uuid';
import type { Depot } from './depot';
import { Identities } from './identities';
import type { Shelf } from './shelf';
import type { ImportOptions } from './summary';
import type { Tally } from './tally';

type GameEntry = Entry & { kind: 'game' };

export interface Workshop extends Pick<ImportOptions, 'actor' | 'signal'> {
  readonly catalogue: Catalogue;
  readonly rulebook: Rulebook;
  readonly shelf: Shelf;
  readonly players: ImportedPlayers;
  readonly depot: Depot;
  readonly tally: Tally;
}

/** Records are looked up this many at a time, so that those which the log has are never played. */
const LOOKUP = { moves: 200, events: 4 };

/** Takes the entries of one file through the rules and into the depot. */
export class FileImport {
  private readonly identities: Identities;
  private waiting: Entry[] = [];

  constructor(
    private readonly workshop: Workshop,
    private readonly file: string,
    private readonly found: boolean,
  ) {
    this.identities = new Identities(workshop.catalogue, workshop.shelf, workshop.players);
  }

  async run(entries: Iterable<Entry>, onProgress: () => void): Promise<void> {
    for (const entry of entries) {
      const most = LOOKUP[entry.kind === 'game' ? entry.record.kind : 'moves'];
      if (this.waiting.push(entry) < most) continue;
      await this.work();
      onProgress();
      if (this.workshop.signal?.aborted) return;
    }
    await this.work();
  }

  private async work(): Promise<void> {
    const { depot, tally, signal } = this.workshop;
    const entries = this.waiting;
    this.waiting = [];
    const keys = entries.map((entry) => (entry.kind === 'game' ? this.identities.next(entry.record) : ''));
    const known = await depot.known(keys.filter((key) => key !== ''));
    for (const [index, entry] of entries.entries()) {
      const key = keys[index] ?? '';
      if (signal?.aborted) return;
      if (entry.kind !== 'game') tally.noteEntry(this.file, entry, this.found);
      else if (known.has(key)) tally.summary.duplicates++;
      else await this.play(entry, key);
    }
  }

  private async play({ record, format, game, line }: GameEntry, key: string): Promise<void> {
    const { catalogue, rulebook, shelf, players, depot, tally, actor } = this.workshop;
    const place = { file: this.file, game, line };
    await shelf.stock(record);
    const named = Object.entries(record.players).map(([seat, name]) => ({
      seat,
      name,
      id: players.idOf(record.site, name),
    }));
    const playerIds = Object.fromEntries(named.map(({ seat, id }) => [seat, id]));
    const { revisionsOf } = shelf;
    const outcome = playRecord(record, {
      catalogue,
      revisionsOf,
      batch: tally.summary.batch,
      format,
      actor,
      playerIds,
    });
    if (!outcome.ok) {
      tally.note('rejected', { ...place, ply: outcome.ply, message: outcome.message });
      return;
    }
    if (outcome.warning) tally.note('warnings', { ...place, ply: null, message: outcome.warning });

    const { commands, game: ended } = outcome.played;
    const { version } = ended;
    await depot.take({
      stream: gameStream(newId()),
      key,
      commands: commands.map(({ type, actor, events }) => ({ type, actor, events: rulebook.versioned(events) })),
      players: named.filter(({ seat, id }) => ended.players[seat]?.playerId === id),
      settle: tally.settler(version),
    });
    // The batch in flight needs the event loop, to be sent and answered.
    await nextTurn();
  }
}

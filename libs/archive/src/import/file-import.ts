import { setImmediate as nextTurn } from 'node:timers/promises';
import { gameIdOf, gameStream, newGameId, type RulesLoader } from '@outflank/games';
import type { ImportedPlayers } from '@outflank/identity';
import { playRecord, type Entry } from '@outflank/records';
import type { Catalogue } from '@outflank/rules';
import type { GameSink } from './game-sink';
import { GameKeys } from './game-keys';
import type { ImportVariants } from './import-variants';
import type { NameAdder } from './name-adder';
import type { Lookup, StoredCopy, StoredGames } from './stored-games';
import type { ImportOptions } from './summary';
import type { SummaryBuilder } from './summary-builder';

type GameEntry = Entry & { kind: 'game' };

export interface ImportContext extends Pick<ImportOptions, 'actor' | 'signal'> {
  readonly catalogue: Catalogue;
  readonly rulesLoader: RulesLoader;
  readonly variants: ImportVariants;
  readonly players: ImportedPlayers;
  readonly stored: StoredGames;
  readonly sink: GameSink;
  readonly names: NameAdder;
  readonly results: SummaryBuilder;
}

/** Records are looked up this many at a time, so that duplicates are never played. */
const LOOKUP_SIZE = { moves: 200, events: 4 };

/** Plays the games of one file through the rules, and adds them to the sink. */
export class FileImport {
  private readonly gameKeys: GameKeys;
  private waiting: Entry[] = [];

  constructor(
    private readonly context: ImportContext,
    private readonly file: string,
    private readonly inFolder: boolean,
  ) {
    this.gameKeys = new GameKeys(context.catalogue, context.variants, context.players);
  }

  async run(entries: Iterable<Entry>, onProgress: () => void): Promise<void> {
    for (const entry of entries) {
      const most = LOOKUP_SIZE[entry.kind === 'game' ? entry.record.kind : 'moves'];
      if (this.waiting.push(entry) < most) continue;
      await this.importWaiting();
      onProgress();
      if (this.context.signal?.aborted) return;
    }
    await this.importWaiting();
  }

  private async importWaiting(): Promise<void> {
    const { stored, names, results, signal } = this.context;
    const entries = this.waiting;
    this.waiting = [];
    const keys = entries.map((entry) => (entry.kind === 'game' ? this.gameKeys.next(entry.record) : ''));
    const found = await stored.lookUp(keys.filter((key) => key !== ''));
    const lookups = keys.map((key) => found.get(key));
    const unmarked = await stored.withoutOpening(
      entries.flatMap(
        (entry, index) => (entry.kind === 'game' && entry.record.opening && lookups[index]?.copy?.stream) || [],
      ),
    );
    for (const [index, entry] of entries.entries()) {
      const lookup = lookups[index];
      if (signal?.aborted) return;
      if (entry.kind !== 'game') results.noteEntry(this.file, entry, this.inFolder);
      else if (lookup?.copy) this.skip(entry, lookup.key, lookup.copy, unmarked.has(lookup.copy.stream));
      else if (lookup) await this.play(entry, lookup);
    }
    await names.flush();
  }

  /** Counts a duplicate, and says so if its stored game cannot stand in for it. */
  private skip(entry: GameEntry, key: string, { stream, voided }: StoredCopy, lacksMark: boolean): void {
    this.duplicateCounter(entry, key)();
    if (!voided && !lacksMark) return;
    const mend = `run \`outflank void --misread ${gameIdOf(stream) ?? stream}\` and import it again`;
    const message = voided
      ? `It is already there, and void. If it was voided because it was misread, ${mend}.`
      : `It is already there without its XOT mark, so it counts as an ordinary game. To mend that, ${mend}.`;
    this.context.results.note('warnings', { file: this.file, game: entry.game, line: entry.line, ply: null, message });
  }

  /** The callback keeps only the record's names, since it may wait for a whole batch. */
  private duplicateCounter({ record: { site, tournament, players } }: GameEntry, key: string): () => void {
    const { names, results } = this.context;
    return () => {
      results.summary.duplicates++;
      names.offer(key, { site, tournament, players });
    };
  }

  private async play(entry: GameEntry, { key, wasMisread }: Lookup): Promise<void> {
    const { record, format, game, line } = entry;
    const { catalogue, rulesLoader, variants, players, sink, results, actor } = this.context;
    const place = { file: this.file, game, line };
    await variants.load(record);
    const named = Object.entries(record.players).map(([seat, name]) => ({
      seat,
      name,
      id: players.idOf(record.site, name),
    }));
    const playerIds = Object.fromEntries(named.map(({ seat, id }) => [seat, id]));
    const { revisionsOf } = variants;
    const outcome = playRecord(record, {
      catalogue,
      revisionsOf,
      batch: results.summary.batch,
      format,
      actor,
      playerIds,
    });
    if (!outcome.ok) {
      results.note('rejected', { ...place, ply: outcome.ply, message: outcome.message });
      return;
    }
    if (outcome.warning) results.note('warnings', { ...place, ply: null, message: outcome.warning });

    const { commands, game: ended } = outcome.played;
    // An export of the voided game itself is no new reading, and every import of it would store one more.
    if (wasMisread && ended.misread) {
      results.summary.duplicates++;
      return;
    }
    const { version } = ended;
    await sink.add({
      stream: gameStream(newGameId(ended.setup)),
      key,
      commands: commands.map(({ type, actor, events }) => ({
        type,
        actor,
        events: rulesLoader.versioned(ended.setup, events),
      })),
      players: named.filter(({ seat, id }) => ended.players[seat]?.playerId === id),
      onResult: results.gameCounter(version, this.duplicateCounter(entry, key)),
    });
    // The batch in flight needs the event loop, to be sent and answered.
    await nextTurn();
  }
}

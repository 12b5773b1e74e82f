import { addNamesToAnalytics, ANALYTICS } from '@outflank/analytics';
import { END_IF_ABANDONED, type Database } from '@outflank/database';
import { BulkAppend, holdProjections } from '@outflank/event-store';
import { addNamesToLobby, lobbyProjection } from '@outflank/games';
import { Players, storeAddedNames } from '@outflank/identity';
import type { AddedNameCounts, ImportedPlayers, NameToAdd } from '@outflank/identity';
import type { GameMetadata } from '@outflank/records';
import { getOwn } from '@outflank/rules';
import { KeySet } from './key-set';
import { findPartlyNamed, type StoredNames } from './stored-names';
import type { ImportSummary } from './summary';

export type RecordNames = Pick<GameMetadata, 'site' | 'tournament' | 'players'>;

/** `name` is as the file has it. */
type NewName = NameToAdd & { readonly name: string };

/** Gives games that are already stored the names that they lack, from their duplicates. */
export class NameAdder {
  private readonly log: BulkAppend;
  private readonly counted = new KeySet();
  private waiting: { readonly key: string; readonly names: RecordNames }[] = [];

  constructor(
    private readonly database: Database,
    private readonly players: ImportedPlayers,
    private readonly summary: Pick<ImportSummary, 'batch' | 'dryRun' | 'namesAdded'>,
  ) {
    this.log = new BulkAppend(database);
  }

  /** Takes a duplicate's names, for the next `flush`. */
  offer(key: string, names: RecordNames): void {
    if (names.tournament !== null || Object.keys(names.players).length > 0) this.waiting.push({ key, names });
  }

  async flush(): Promise<void> {
    const offers = this.waiting.splice(0);
    if (offers.length === 0) return;
    const { dryRun, namesAdded } = this.summary;
    const streams = await this.log.streamsOf(offers.map(({ key }) => key));
    // The first copy of such a game is in a batch that this import has yet to store.
    if (!dryRun) this.waiting.unshift(...offers.filter(({ key }) => !streams.has(key)));

    const stored = await findPartlyNamed(this.database, [...streams.values()]);
    const found = offers.flatMap(({ key, names }) => {
      const game = stored.get(streams.get(key) ?? '');
      // Another site's game may be a different one with the same moves, and has other players in any case.
      return game && game.site?.toLowerCase() === names.site?.toLowerCase() ? this.namesFor(game, names) : [];
    });
    if (found.length === 0) return;
    const counts = await (dryRun ? this.count(found) : this.store(found));
    namesAdded.players += counts.players;
    namesAdded.tournaments += counts.tournaments;
  }

  private namesFor({ gameId, ...stored }: StoredNames, { site, tournament, players }: RecordNames): NewName[] {
    const offered = Object.keys(stored.players).flatMap((seat): NewName[] => {
      const name = getOwn(players, seat);
      return name === undefined ? [] : [{ gameId, seat, name, value: this.players.idOf(site, name) }];
    });
    if (tournament !== null) offered.push({ gameId, seat: null, name: tournament, value: tournament });
    const held = ({ seat }: NewName): string | null =>
      seat === null ? stored.tournament : (stored.players[seat] ?? null);
    // A record that contradicts a stored name is of another game with the same moves.
    if (offered.some((name) => held(name) !== null && held(name) !== name.value)) return [];
    return offered.filter((name) => held(name) === null);
  }

  private async store(names: readonly NewName[]): Promise<AddedNameCounts> {
    await this.players.add(names.flatMap(({ seat, name, value }) => (seat === null ? [] : { id: value, name })));
    const gameIds = [...new Set(names.map(({ gameId }) => gameId))];
    return this.database.dataSource.transaction('READ COMMITTED', async (manager) => {
      await manager.query(END_IF_ABANDONED);
      // A projection that has these games gets the names here, and one that is behind reads them with the games.
      await holdProjections(manager, [ANALYTICS, lobbyProjection.name]);
      const counts = await storeAddedNames(manager, names, this.summary.batch);
      await addNamesToAnalytics(manager, gameIds);
      await addNamesToLobby(manager, gameIds);
      return counts;
    });
  }

  /** For a dry run: what `store` would have counted. */
  private async count(names: readonly NewName[]): Promise<AddedNameCounts> {
    const fresh = names.filter(({ gameId, seat }) => this.counted.add(`${gameId}/${seat ?? ''}`));
    const playerIds = fresh.flatMap(({ seat, value }) => (seat === null ? [] : value));
    const stored = await new Players(this.database).names(playerIds);
    return {
      players: playerIds.filter((id) => stored.get(id) !== null).length,
      tournaments: fresh.length - playerIds.length,
    };
  }
}

import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { EventStore, StreamCache } from '@outflank/event-store';
import type { AppendResult, CommandStamp, FoldedStream, Idempotency } from '@outflank/event-store';
import { isId } from '@outflank/identity';
import { refusal } from '../decisions/refusal';
import { asLogged, tournamentEvents, tournamentStream, type TournamentEvent } from '../events';
import { fold, pairingsOf, type Tournament } from '../tournament';

const CACHE_BYTES = 32 * 2 ** 20;
/** With its share of the answer, which is kept as long as the state is. */
const BYTES_EACH = 2048;

export type StoredTournament = FoldedStream<Tournament>;

/** Reads tournaments from the log and appends to them, and caches the recent ones. */
@Injectable()
export class TournamentLog {
  private readonly cache: StreamCache<Tournament>;

  constructor(
    private readonly store: EventStore,
    database: Database,
  ) {
    this.cache = new StreamCache(store, database, {
      fold: (tournament, events) => fold(tournament, events.map(asLogged)),
      sizeOf: (tournament) =>
        Math.min(CACHE_BYTES / 2, BYTES_EACH * (1 + tournament.entrants.length + pairingsOf(tournament).length)),
      maxBytes: CACHE_BYTES,
    });
  }

  async read(id: string): Promise<StoredTournament> {
    const stored = isId(id) ? await this.cache.read(tournamentStream(id)) : null;
    if (!stored) throw refusal('not-found', 'No tournament has this id. GET /v1/tournaments lists them.');
    return stored;
  }

  append(
    { stream, version }: Pick<StoredTournament, 'stream' | 'version'>,
    command: CommandStamp,
    events: readonly TournamentEvent[],
    idempotency?: Idempotency,
  ): Promise<AppendResult> {
    const versioned = events.map((event) => ({ ...event, schemaVersion: tournamentEvents[event.type].schemaVersion }));
    return this.store.append({ stream, expectedVersion: version, command, events: versioned, idempotency });
  }
}

import type { Database } from '@outflank/database';
import { EventStore, LogScanner, type StoredEvent } from '@outflank/event-store';
import type { Catalogue } from '@outflank/rules';
import { missingModules, Variants, type PinnedModule } from '@outflank/variants';
import { gameIdOf } from '../game-stream';
import { RulesLoader, setupIn } from '../rules-loader';
import { verifyGame, verifyOrder, type Mismatch } from './verify-game';

export interface Verification {
  /** All the games in the log, the skipped ones too. */
  games: number;
  events: number;
  /** Games that need a game type or a module that is not loaded. */
  skipped: number;
  /** What the skipped games need, and how many of them need it. */
  readonly missing: (PinnedModule & { games: number })[];
  readonly mismatches: Mismatch[];
  /** Mismatches that were found after the list was full. */
  unlisted: number;
}

/** Checks a stream that is not a game's. It passes those of a kind that it does not know. */
export type StreamCheck = (
  events: readonly [StoredEvent, ...StoredEvent[]],
  store: EventStore,
) => Promise<Mismatch | null>;

const MAX_LISTED = 1000;

/** Checks the log as it is at the call, one game in memory at a time, while play goes on. */
export async function verifyLog(
  database: Database,
  catalogue: Catalogue,
  onProgress?: (events: number, total: number) => void,
  checkOther: StreamCheck = () => Promise.resolve(null),
): Promise<Verification> {
  const store = new EventStore(database);
  const walk = new LogScanner(database);
  const rulesLoader = new RulesLoader(catalogue, new Variants(store, database));
  const found: Verification = { games: 0, events: 0, skipped: 0, missing: [], mismatches: [], unlisted: 0 };
  const report = (mismatch: Mismatch): void => {
    if (found.mismatches.length < MAX_LISTED) found.mismatches.push(mismatch);
    else found.unlisted++;
  };
  const skip = (events: readonly StoredEvent[]): void => {
    found.skipped++;
    for (const module of missingModules(catalogue, setupIn(events))) {
      const counted = found.missing.find(({ id, version }) => id === module.id && version === module.version);
      if (counted) counted.games++;
      else found.missing.push({ ...module, games: 1 });
    }
  };

  const head = await store.head();
  for await (const { first, last } of walk.gaps(head)) {
    const missing = first === last ? `sequence ${first}` : `sequences ${first} to ${last}`;
    report({ sequence: first, stream: null, version: null, message: `The log lacks ${missing}.` });
  }
  for await (const events of walk.streams(head)) {
    const isGame = gameIdOf(events[0].stream) !== null;
    const finding =
      verifyOrder(events) ??
      (await (isGame ? verifyGame(events, catalogue, rulesLoader, store) : checkOther(events, store)));
    if (finding === 'skipped') skip(events);
    else if (finding) report(finding);
    if (isGame) found.games++;
    found.events += events.length;
    onProgress?.(found.events, head);
  }
  return found;
}

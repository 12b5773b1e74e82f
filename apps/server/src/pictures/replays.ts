import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { GetGame } from '@outflank/games';
import { changeBetween, type Replay, type Scene, type SceneChange } from '@outflank/picture';
import { hashOf } from '@outflank/rules';
import { Mutex } from 'async-mutex';
import { LRUCache } from 'lru-cache';
import { scenesFrom } from './scenes';

const CACHE_BYTES = 32 * 2 ** 20;
const BYTES_A_JSON_CHARACTER = 4;

interface Entry {
  /** Of the game's present state, which has its names too. */
  readonly hash: string;
  readonly changes: readonly SceneChange[];
  /** The last scene but one, which no later command changes. */
  readonly settled: Scene | undefined;
}

/** Anyone may ask for a replay, and each ply runs the rules. So a ply is worked out once for all its readers. */
@Injectable()
export class Replays {
  private readonly entries = new LRUCache<string, Entry>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (entry) => BYTES_A_JSON_CHARACTER * JSON.stringify(entry).length,
  });
  /** One game at a time, so that a live move waits for one time slice however many replays are asked for. */
  private readonly updating = new Mutex();

  constructor(private readonly queries: QueryBus) {}

  async of(id: string): Promise<Replay> {
    const state = await this.queries.execute(new GetGame(id));
    const hash = hashOf(state);
    const kept = this.entries.get(id);
    const { changes } = kept?.hash === hash ? kept : await this.updating.runExclusive(() => this.update(id, hash));
    return { id, version: state.version, status: state.status, changes };
  }

  private async update(id: string, hash: string): Promise<Entry> {
    const kept = this.entries.get(id);
    if (kept?.hash === hash) return kept;
    const entry = { ...(await this.plies(id, kept)), hash };
    this.entries.set(id, entry);
    return entry;
  }

  /** Goes on from `kept`, unless its past now looks different, as it does when a name is erased. */
  private async plies(id: string, kept?: Entry): Promise<Omit<Entry, 'hash'>> {
    const changes = kept?.settled ? kept.changes.slice(0, -1) : [];
    let [settled, last]: (Scene | undefined)[] = [];
    for await (const scene of scenesFrom(this.queries, id, kept?.settled?.ply ?? 0)) {
      if (last || changes.length === 0) changes.push(changeBetween(last, scene));
      else if (!isDeepStrictEqual(scene, kept?.settled)) return this.plies(id);
      [settled, last] = [last, scene];
    }
    return { changes, settled };
  }
}

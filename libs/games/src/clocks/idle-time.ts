import { Injectable } from '@nestjs/common';
import { EventStore, type FoldedStream } from '@outflank/event-store';
import { isDrawEvent, type Game } from '@outflank/rules';
import { Uptime } from '../uptime/uptime';
import { DatabaseTime } from './database-time';

/** Measures the time since a game's last event, less what the server has lost. Draw offers and declines do not count. */
@Injectable()
export class IdleTime {
  constructor(
    private readonly store: EventStore,
    private readonly time: DatabaseTime,
    private readonly uptime: Uptime,
  ) {}

  /** When the game will have been idle for this long, with a node that has these plugins running. Null if it has been. */
  async waitEndsAt(game: FoldedStream<Game>, ms: number, plugins: readonly string[]): Promise<Date | null> {
    return this.endOfWait(await this.idleSince(game), ms, plugins);
  }

  /** The same for a wait that began at a given time. */
  async endOfWait(start: string, ms: number, plugins: readonly string[]): Promise<Date | null> {
    const since = Date.parse(start);
    // This node's reading of the database's clock may be a little behind the event.
    const period = { since, until: Math.max(since, await this.time.now()) };
    const moment = period.since + ms + (await this.uptime.lostMs(plugins, period));
    return moment > period.until ? new Date(moment) : null;
  }

  private async idleSince({ at, stream, state: { unchangedSince, version } }: FoldedStream<Game>): Promise<string> {
    const latest = unchangedSince < version ? await this.store.readStream(stream, unchangedSince - 1) : [];
    return latest.findLast((event) => !isDrawEvent(event))?.at ?? at;
  }
}

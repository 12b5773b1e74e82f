import { Injectable } from '@nestjs/common';
import type { FoldedStream } from '@outflank/event-store';
import type { Game } from '@outflank/rules';
import { Uptime } from '../uptime/uptime';
import { DatabaseTime } from './database-time';

/** Measures the time since a game's last event, less what the server has lost. */
@Injectable()
export class IdleTime {
  constructor(
    private readonly time: DatabaseTime,
    private readonly uptime: Uptime,
  ) {}

  /** When the game will have been idle for this long, with a node that has these plugins running. Null if it has been. */
  async waitEndsAt({ at }: FoldedStream<Game>, ms: number, plugins: readonly string[]): Promise<Date | null> {
    const since = Date.parse(at);
    // This node's reading of the database's clock may be a little behind the event.
    const period = { since, until: Math.max(since, await this.time.now()) };
    const moment = period.since + ms + (await this.uptime.lostMs(plugins, period));
    return moment > period.until ? new Date(moment) : null;
  }
}

import { Injectable } from '@nestjs/common';
import { Reader } from '@outflank/analytics';
import { CursorExpired, EventFeed, type FeedPage, type FeedQuery } from '@outflank/event-store';

/** The feed on connections that no game needs, to the replica if there is one. */
@Injectable()
export class AnalystsFeed {
  private readonly own: EventFeed;

  constructor(
    { pool }: Reader,
    private readonly primary: EventFeed,
  ) {
    this.own = primary.on(pool);
  }

  /** A cursor or an `asOf` may only be ahead of a replica, and then the primary has the answer. */
  async read(query: FeedQuery): Promise<FeedPage> {
    try {
      const page = await this.own.read(query);
      if (page.head >= (query.asOf ?? 0)) return page;
    } catch (error) {
      if (!(error instanceof CursorExpired)) throw error;
    }
    return this.primary.read(query);
  }
}

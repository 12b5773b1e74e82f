import { Injectable } from '@nestjs/common';
import { AnalyticsPool } from '@outflank/analytics';
import { CursorExpired, EventFeed, type FeedPage, type FeedQuery } from '@outflank/event-store';

/** Reads the feed on the analysts' own connections, which go to the replica if there is one. */
@Injectable()
export class AnalystFeed {
  private readonly reader: EventFeed;

  constructor(
    { pool }: AnalyticsPool,
    private readonly primary: EventFeed,
  ) {
    this.reader = primary.on(pool);
  }

  /** Falls back to the primary when a cursor or an `asOf` is ahead of the replica. */
  async read(query: FeedQuery): Promise<FeedPage> {
    try {
      const page = await this.reader.read(query);
      if (page.head >= (query.asOf ?? 0)) return page;
    } catch (error) {
      if (!(error instanceof CursorExpired)) throw error;
    }
    return this.primary.read(query);
  }
}

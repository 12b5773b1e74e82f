import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { gamesOfPlayer, gamesOfVariant } from '@outflank/analytics';
import { CursorExpired, InvalidCursor, publicEvent, type PublicEvent } from '@outflank/event-store';
import { Refused } from '@outflank/rules';
import { invalidRequest } from '../http';
import { AnalystFeed } from './analyst-feed';
import type { ReadEventsDto } from './event-feed.dto';

export interface EventPage {
  readonly events: PublicEvent[];
  readonly next: string;
  readonly head: number;
  readonly nextBefore?: number | null;
}

export class ReadEvents extends Query<EventPage> {
  constructor(readonly filter: Readonly<ReadEventsDto>) {
    super();
  }
}

@QueryHandler(ReadEvents)
export class ReadEventsHandler implements IQueryHandler<ReadEvents> {
  constructor(private readonly feed: AnalystFeed) {}

  async execute({ filter: { from, to, variant, player, ...filter } }: ReadEvents): Promise<EventPage> {
    const having = [...(player ? [gamesOfPlayer(player)] : []), ...(variant ? [gamesOfVariant(variant)] : [])];
    try {
      const { events, ...rest } = await this.feed.read({ ...filter, having, from: toDate(from), to: toDate(to) });
      return { events: events.map(publicEvent), ...rest };
    } catch (error) {
      if (error instanceof CursorExpired) throw new Refused({ code: 'cursor-expired', detail: error.message });
      if (error instanceof InvalidCursor) {
        throw invalidRequest({ code: 'invalid-value', path: 'after', message: error.message });
      }
      throw error;
    }
  }
}

function toDate(time: string | undefined): Date | undefined {
  return time === undefined ? undefined : new Date(time);
}

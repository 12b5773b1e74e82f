import { Controller, Get, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Roles } from '../http';
import { EventPageDto, ReadEventsDto } from './event-feed.dto';
import { ReadEvents, type EventPage } from './read-events';

@ApiTags('analytics')
@Controller('v1/events')
export class EventsController {
  constructor(private readonly queries: QueryBus) {}

  @Get()
  @Roles('analyst')
  @ApiOperation({ summary: 'Read the event log, in sequence' })
  @ApiOkResponse({ type: EventPageDto })
  readEvents(@Query() query: ReadEventsDto): Promise<EventPage> {
    return this.queries.execute(new ReadEvents(query));
  }
}

import type { OutgoingHttpHeaders } from 'node:http';
import { Controller, Get, Inject, Param, Query, Req, Res, type OnModuleDestroy } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiHeader, ApiNoContentResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { LiveStreams } from '@outflank/event-store';
import { FollowGame } from '@outflank/games';
import { formatCount } from '@outflank/records';
import { Refused } from '@outflank/rules';
import type { FastifyReply, FastifyRequest } from 'fastify';
import {
  HEARTBEAT_MS,
  invalidRequest,
  sendEventStream,
  STREAM_SETTINGS,
  TIMED_HEARTBEAT_MS,
  type StreamSettings,
} from '../http';
import { FollowingDto } from './reading.dto';

const MAX_CONCURRENT = 10_000;

const STREAM_HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  'cache-control': 'no-store, no-transform',
  // nginx would otherwise hold events back until its buffer is full.
  'x-accel-buffering': 'no',
};

@ApiTags('games')
@Controller('v1/games')
export class GameStreamController implements OnModuleDestroy {
  private open = 0;

  constructor(
    private readonly queries: QueryBus,
    private readonly live: LiveStreams,
    @Inject(STREAM_SETTINGS) private readonly settings: StreamSettings,
  ) {}

  /** In the first step of a shutdown, so that readers move to another node however long background work takes to stop. */
  onModuleDestroy(): void {
    this.live.close();
  }

  @Get(':id/stream')
  @ApiOperation({ summary: 'Follow a game', description: 'Past events, then live ones. Closes after GameEnded.' })
  @ApiHeader({ name: 'Last-Event-ID', required: false, description: 'The version to resume after. Wins over `after`.' })
  @ApiOkResponse({
    description: "Server-sent events. A message's `id` is the event's version, and its `data` is a GameEventDto.",
    headers: {
      'Outflank-Heartbeat-Ms': { description: 'The time between heartbeat comments.', schema: { type: 'integer' } },
    },
    content: { 'text/event-stream': { schema: { type: 'string' } } },
  })
  @ApiNoContentResponse({ description: 'The reader has already seen GameEnded.' })
  async followGame(
    @Param('id') id: string,
    @Query() { after, include, everyState }: FollowingDto,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const reading = { after: lastEventId(request) ?? after, include: include ?? ('events' as const), everyState };
    const follow = await this.queries.execute(new FollowGame(id, reading));
    if (!follow) return reply.status(204).send();

    const { maxConcurrent = MAX_CONCURRENT } = this.settings;
    if (this.open >= maxConcurrent) {
      const detail = `This node is already sending ${formatCount(maxConcurrent)} streams. Try again in a moment.`;
      throw new Refused({ code: 'unavailable', detail });
    }
    const { heartbeatMs = follow.isTimed ? TIMED_HEARTBEAT_MS : HEARTBEAT_MS } = this.settings;
    const headers = { ...STREAM_HEADERS, 'outflank-heartbeat-ms': heartbeatMs };
    reply.hijack().raw.writeHead(200, { ...(reply.getHeaders() as OutgoingHttpHeaders), ...headers });
    if (request.method === 'HEAD') {
      reply.raw.end();
      return;
    }
    this.open++;
    await sendEventStream(reply.raw, follow.messages, { ...this.settings, heartbeatMs }).finally(() => this.open--);
  }
}

/** A browser that reconnects sends the header with the URL that it began with, so the header wins. */
function lastEventId({ headers }: FastifyRequest): number | undefined {
  const given = headers['last-event-id'];
  if (given === undefined || given === '') return undefined;
  if (typeof given === 'string' && /^\d{1,15}$/.test(given)) return Number(given);
  const message = 'The header Last-Event-ID must be the id of a message from this stream: a whole number.';
  throw invalidRequest({ code: 'invalid-value', path: 'Last-Event-ID', message });
}

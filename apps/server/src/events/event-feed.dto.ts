import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { IntegerField, TextField, TextListField, TimeField } from '../http';
import { EventDto } from './event.dto';

export class ReadEventsDto {
  @TextField({ optional: true, description: 'The `next` of an earlier read.' })
  after?: string;

  @IntegerField({
    optional: true,
    min: 1,
    max: Number.MAX_SAFE_INTEGER,
    description: 'Reads backwards: the events below this sequence, newest first, down to `after` if that is given.',
  })
  before?: number;

  @IntegerField({ optional: true, min: 1, max: 1000, description: '100 unless given.' })
  limit: number = 100;

  @TextListField({ optional: true, maxItems: 50, description: 'Event types, repeated or separated by commas.' })
  type?: string[];

  @TextField({ optional: true, description: '`game/<id>`, `variant/<name>` or `tournament/<id>`.' })
  stream?: string;

  @TextField({ optional: true, description: "Only this variant's games, and its own stream." })
  variant?: string;

  @TextField({ optional: true, description: 'Only the whole games in which the player with this id has had a seat.' })
  player?: string;

  @TimeField({
    optional: true,
    description: 'Only events stored at this time or later.',
    example: '2025-01-31T18:30:00Z',
  })
  from?: string;

  @TimeField({ optional: true, description: 'Only events stored before this time.', example: '2100-01-01' })
  to?: string;

  @IntegerField({
    optional: true,
    max: Number.MAX_SAFE_INTEGER,
    description: 'Reads the log as it was at this sequence, to repeat an earlier read exactly.',
  })
  asOf?: number;
}

export class EventPageDto {
  @ApiProperty({ type: [EventDto] })
  events!: EventDto[];

  @ApiProperty({ description: 'Pass it as `after`. It advances even when a filter matched nothing.' })
  next!: string;

  @ApiProperty({ type: 'integer', description: 'The last sequence in the log.' })
  head!: number;

  @ApiPropertyOptional({
    type: 'integer',
    nullable: true,
    description: 'Only with `before`. Pass it as `before` for older events. Null once there are none.',
  })
  nextBefore?: number | null;
}

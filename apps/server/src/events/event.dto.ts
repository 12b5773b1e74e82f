import { ApiProperty } from '@nestjs/swagger';

export class CommandStampDto {
  @ApiProperty({ example: 'Play' })
  type!: string;

  @ApiProperty({
    type: String,
    format: 'uuid',
    nullable: true,
    description: "A player's or key's id; null for the server.",
  })
  actor!: string | null;
}

/** In OpenAPI, a field of this type becomes a union of the event types: see `withCatalogueSchemas`. */
export class EventDto {
  @ApiProperty({ type: 'integer', minimum: 1, description: 'Its place in the whole log.' })
  sequence!: number;

  @ApiProperty({ description: '`game/<id>`, `variant/<name>` or `tournament/<id>`.' })
  stream!: string;

  @ApiProperty({ type: 'integer', minimum: 1, description: 'Its place in its stream.' })
  version!: number;

  @ApiProperty({ example: 'GameCreated' })
  type!: string;

  @ApiProperty({ type: 'integer', minimum: 1 })
  schemaVersion!: number;

  @ApiProperty({ format: 'date-time', description: 'When it was stored.' })
  at!: string;

  @ApiProperty({ type: CommandStampDto })
  command!: CommandStampDto;

  @ApiProperty({ type: 'object', additionalProperties: true, description: 'By type: see the schema `KnownEvent`.' })
  data!: Record<string, unknown>;
}

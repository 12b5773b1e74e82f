import { ApiProperty } from '@nestjs/swagger';
import type { FormatDescription, FormatList, GameFormat, GameFormatList } from '@outflank/archive';
import { TextField } from '../http';

export class ExportChoiceDto {
  @TextField({ optional: true, description: 'One that `/v1/formats` lists as written. `json` unless given.' })
  format: string = 'json';
}

export class FormatFilterDto {
  @TextField({ optional: true, description: 'Only the formats that hold games of this type.' })
  gameType?: string;
}

export class FormatDto implements FormatDescription {
  @ApiProperty({ example: 'pgn' })
  id!: string;

  @ApiProperty({ description: 'Whether an import takes it.' })
  reads!: boolean;

  @ApiProperty({ description: 'Whether a game can be exported in it.' })
  writes!: boolean;

  @ApiProperty({ type: String, nullable: true, description: 'With no dot. Null unless it is written.' })
  extension!: string | null;

  @ApiProperty({ type: String, nullable: true, description: 'Null unless it is written.' })
  mediaType!: string | null;
}

export class FormatListDto implements FormatList {
  @ApiProperty({ type: [FormatDto] })
  formats!: FormatDto[];
}

export class GameFormatDto implements GameFormat {
  @ApiProperty({ example: 'pgn' })
  id!: string;

  @ApiProperty({ example: 'PGN' })
  title!: string;

  @ApiProperty({ description: 'What the file is for, in a sentence.' })
  purpose!: string;

  @ApiProperty({
    type: String,
    nullable: true,
    description: 'What it cannot hold, such as `a board with holes`. Null if the game can be exported in it.',
  })
  cannotHold!: string | null;

  @ApiProperty({ type: [String], description: 'What the game has and its file would not, such as `the clocks`.' })
  leavesOut!: string[];
}

export class GameFormatListDto implements GameFormatList {
  @ApiProperty({ type: [GameFormatDto] })
  formats!: GameFormatDto[];
}

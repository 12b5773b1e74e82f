import { ApiProperty } from '@nestjs/swagger';
import type { Pool, SeekRequest, SeekStatus } from '@outflank/games';
import { TimeControlDto } from '../games/lobby.dto';
import { GameStateDto } from '../games/state.dto';
import { BooleanField, Field, isObject, TextField } from '../http';

export class SeekRequestDto implements SeekRequest {
  @TextField({ optional: true, description: '`standard` unless given.', example: 'standard' })
  variant?: string;

  @Field(
    {
      expected: 'an object such as {"initialSeconds": 300, "incrementSeconds": 3}, or null',
      accepts: (value) => value === null || isObject(value),
      schema: { type: Object, additionalProperties: true, nullable: true },
    },
    {
      optional: true,
      description: "The parameters of the module `clock`. The variant's own clock, or none, if null or left out.",
    },
  )
  clock?: object | null;

  @BooleanField({ optional: true, description: 'A rated game needs a login.' })
  rated?: boolean;
}

export class SeekDto {
  @ApiProperty({ enum: ['waiting', 'paired', 'none'], description: '`none` means that you have no seek.' })
  status!: SeekStatus['status'];

  @ApiProperty({ type: GameStateDto, nullable: true, description: 'Once paired: the game, in which you are seated.' })
  state!: GameStateDto | null;
}

export class PoolDto implements Pool {
  @ApiProperty()
  variant!: string;

  @ApiProperty({ type: TimeControlDto, nullable: true, description: "Null for the variant's own clock, or none." })
  clock!: TimeControlDto | null;

  @ApiProperty()
  rated!: boolean;

  @ApiProperty({ type: 'integer', description: 'How many players wait in it.' })
  waiting!: number;
}

export class PoolListDto {
  @ApiProperty({ type: [PoolDto], description: 'The longest wait first.' })
  pools!: PoolDto[];
}

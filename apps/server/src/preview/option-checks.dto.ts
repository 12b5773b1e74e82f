import { ApiProperty } from '@nestjs/swagger';
import { isObject } from 'class-validator';
import { Field, TextField } from '../http';
import { FindingDto } from '../variants/publishing.dto';

const MAX_CANDIDATES = 500;
/** Each is resolved in one step, on the thread that takes moves. */
const MAX_KB = 64;

const isCandidate = (value: unknown): boolean =>
  isObject(value) && Buffer.byteLength(JSON.stringify(value)) <= MAX_KB * 1024;

export class CheckOptionsDto {
  @TextField({ example: 'mini' })
  variant!: string;

  @Field(
    {
      expected: `a list of at most ${MAX_CANDIDATES} JSON objects, each of at most ${MAX_KB} kB`,
      accepts: (value) => Array.isArray(value) && value.length <= MAX_CANDIDATES && value.every(isCandidate),
      schema: { type: 'array', maxItems: MAX_CANDIDATES, items: { type: 'object', additionalProperties: true } },
    },
    { description: 'Each is the whole `rules` of a new game.', example: [{ 'starting-player': { seat: 'white' } }] },
  )
  candidates!: Record<string, unknown>[];
}

export class OptionResultDto {
  @ApiProperty({ description: 'Whether a new game may have these rules.' })
  ok!: boolean;

  @ApiProperty({ type: [FindingDto] })
  problems!: FindingDto[];
}

export class OptionResultsDto {
  @ApiProperty({ type: [OptionResultDto], description: 'In the order of the candidates.' })
  results!: OptionResultDto[];
}

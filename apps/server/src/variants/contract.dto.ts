import { ApiProperty } from '@nestjs/swagger';
import type { ModuleDescription, OperationDescription } from '@outflank/rules';
import { BooleanField, TextField } from '../http';

class ClauseTextDto {
  @ApiProperty({ description: "A precondition's id is the code with which it refuses." })
  id!: string;

  @ApiProperty()
  description!: string;
}

export class ClauseDto extends ClauseTextDto {
  @ApiProperty({ type: String, nullable: true, description: 'The module that brought it, if one did.' })
  module!: string | null;
}

export class OperationDto implements OperationDescription {
  @ApiProperty({ example: 'Play' })
  name!: string;

  @ApiProperty()
  summary!: string;

  @ApiProperty({ type: [ClauseDto], description: 'In the order in which they are checked.' })
  preconditions!: ClauseDto[];

  @ApiProperty({ type: [ClauseDto] })
  postconditions!: ClauseDto[];
}

export class ContractListDto {
  @ApiProperty({ type: [OperationDto] })
  operations!: OperationDto[];
}

export class AmendedClauseDto extends ClauseTextDto {
  @ApiProperty({ type: String, nullable: true, description: 'The id of the clause that gives way to it.' })
  replaces!: string | null;
}

export class AmendmentDto {
  @ApiProperty({ description: 'Of the operation.' })
  name!: string;

  @ApiProperty({ type: [AmendedClauseDto] })
  preconditions!: AmendedClauseDto[];

  @ApiProperty({ type: [AmendedClauseDto] })
  postconditions!: AmendedClauseDto[];

  @ApiProperty({ type: [String], description: 'The ids of clauses that no longer apply.' })
  waives!: string[];
}

export class ModuleDto implements ModuleDescription {
  @ApiProperty()
  id!: string;

  @ApiProperty({ type: 'integer' })
  version!: number;

  @ApiProperty()
  gameType!: string;

  @ApiProperty()
  summary!: string;

  @ApiProperty({ type: 'object', additionalProperties: true, description: 'A JSON Schema.' })
  parameters!: object;

  @ApiProperty({ type: 'object', additionalProperties: true, description: 'Parameters that work.' })
  example!: unknown;

  @ApiProperty({ description: 'Whether a variant may hold it several times, keyed `id:label`.' })
  repeatable!: boolean;

  @ApiProperty({
    type: [String],
    description: 'Inherited options, besides its own, that close in a variant that sets it.',
  })
  closes!: string[];

  @ApiProperty({ type: [String], description: 'The rules that it bends.' })
  slots!: string[];

  @ApiProperty({ type: [AmendmentDto] })
  contract!: AmendmentDto[];
}

export class ModuleFilterDto {
  @TextField({ optional: true, description: 'Every game type unless given.' })
  gameType?: string;

  @BooleanField({
    optional: true,
    description:
      "Adds keywords for editors to the parameters' schemas: `x-expression`, `x-vocabulary`, `x-parts` and `x-keys-of`.",
  })
  expressions?: boolean;
}

export class ModuleListDto {
  @ApiProperty({ type: [ModuleDto] })
  modules!: ModuleDto[];
}

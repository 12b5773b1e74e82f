import { ApiProperty, ApiPropertyOptional, PickType } from '@nestjs/swagger';
import type { Definition, ResolvedRules, Variant } from '@outflank/rules';
import type { PinnedModule, VariantChange, VariantSummary, VariantView } from '@outflank/variants';
import { IntegerField } from '../http';

const VERSIONS = { type: 'object', additionalProperties: { type: 'integer' } } as const;

export class RevisionChoiceDto {
  @IntegerField({ optional: true, min: 1, description: 'The latest unless given.' })
  revision?: number;
}

export class ResolvedRulesDto implements ResolvedRules {
  @ApiProperty()
  gameType!: string;

  @ApiProperty({ ...VERSIONS, description: 'Of the game type and of each module, by id.' })
  versions!: Record<string, number>;

  @ApiProperty({ type: 'object', additionalProperties: true, description: 'Parameters by module, defaults filled in.' })
  rules!: Record<string, unknown>;
}

export class PinnedModuleDto implements PinnedModule {
  @ApiProperty()
  id!: string;

  @ApiProperty({ type: 'integer', minimum: 1 })
  version!: number;
}

export class VariantSummaryDto implements VariantSummary {
  @ApiProperty()
  name!: string;

  @ApiProperty({ type: 'integer', minimum: 1 })
  revision!: number;

  @ApiProperty({ type: String, nullable: true })
  title!: string | null;

  @ApiProperty({ type: String, nullable: true })
  description!: string | null;

  @ApiProperty()
  gameType!: string;

  @ApiProperty({ description: 'The `rulesHash` of its games that override nothing.' })
  hash!: string;

  @ApiProperty({ type: [String], description: 'The modules that a player may set for one game.' })
  options!: string[];

  @ApiProperty()
  builtIn!: boolean;

  @ApiProperty({ description: 'Whether the variant now refuses new games.' })
  retired!: boolean;

  @ApiProperty({ description: 'False if it is retired, or a module is `missing`.' })
  playable!: boolean;

  @ApiProperty({
    type: [PinnedModuleDto],
    description: 'The modules that its rules need, and the server has not loaded.',
  })
  missing!: PinnedModuleDto[];

  @ApiProperty({ type: [PinnedModuleDto], description: 'The options that cannot be set, since they are not loaded.' })
  missingOptions!: PinnedModuleDto[];

  @ApiProperty({ format: 'date-time' })
  publishedAt!: string;

  @ApiProperty({
    format: 'date-time',
    description: 'The same, unless only comments or layout changed. Then it is that of the revision before.',
  })
  changedAt!: string;

  @ApiProperty({ type: String, format: 'uuid', nullable: true, description: "A key's id; null for the server." })
  publishedBy!: string | null;
}

export class VariantDto extends VariantSummaryDto implements VariantView {
  @ApiProperty({ type: 'object', additionalProperties: true, description: 'As it was written.' })
  definition!: Definition;

  @ApiProperty({ description: 'Whether it was published from a text.' })
  hasSource!: boolean;

  @ApiPropertyOptional({ type: String, description: 'That text, with its comments. Only admins and analysts get it.' })
  source?: string | undefined;

  @ApiProperty({ type: ResolvedRulesDto })
  resolved!: ResolvedRulesDto;

  @ApiProperty({ ...VERSIONS, description: 'The version of each option that a game gets.' })
  optionVersions!: Record<string, number>;
}

export class ResolvedVariantDto
  extends PickType(VariantDto, ['definition', 'resolved', 'hash', 'options', 'optionVersions'] as const)
  implements Variant {}

export class VariantListDto {
  @ApiProperty({ type: [VariantSummaryDto], description: 'The latest revision of each, by name.' })
  variants!: VariantSummaryDto[];
}

export class ChangeDto implements VariantChange {
  @ApiProperty({ enum: ['published', 'retired', 'restored'] })
  action!: VariantChange['action'];

  @ApiProperty({ type: 'integer', minimum: 1, description: 'The latest at the time.' })
  revision!: number;

  @ApiProperty({ type: String, format: 'uuid', nullable: true, description: "A key's id; null for the server." })
  actor!: string | null;

  @ApiPropertyOptional({ type: String, description: "That key's name. Only admins and analysts get it." })
  actorName?: string | undefined;

  @ApiProperty({ format: 'date-time' })
  at!: string;
}

export class RevisionListDto {
  @ApiProperty({ type: [VariantDto], description: 'Oldest first.' })
  revisions!: VariantDto[];

  @ApiProperty({ type: [ChangeDto], description: 'Who did what, oldest first.' })
  changes!: ChangeDto[];
}

import { ApiProperty, ApiPropertyOptional, type SchemaObject } from '@nestjs/swagger';
import { definitionSchema, MAX_PARENTS, z, type Problem } from '@outflank/rules';
import type { CheckReport, Published } from '@outflank/variants';
import { Field, FieldProblemDto, IntegerField, ObjectField, OtherFields } from '../http';
import { OperationDto } from './contract.dto';
import { ResolvedVariantDto, VariantDto } from './variant.dto';

export class CheckVariantDto {
  @ObjectField({ description: 'A variant as it is published. `name` is optional.' })
  definition!: Record<string, unknown>;
}

const REVISIONS = { type: 'object', additionalProperties: { type: 'integer', minimum: 1 } } as const;

const SOURCE = {
  type: 'string',
  description:
    'The definition as YAML or JSON of up to 1 MB, which the revision keeps with its comments. It may stand alone. Keys of a definition beside it must say the same.',
} as const;

const isRevisions = (value: unknown): boolean =>
  z.record(z.string(), z.int().min(1)).safeParse(value).success && Object.keys(value as object).length <= MAX_PARENTS;

export class PublishVariantDto {
  @IntegerField({ optional: true })
  expectedRevision?: number;

  @IntegerField({ optional: true, min: 1 })
  expectedParentRevision?: number;

  @Field(
    {
      expected: `up to ${MAX_PARENTS} revisions by name, such as {"wall": 2}`,
      accepts: isRevisions,
      schema: REVISIONS,
    },
    { optional: true },
  )
  expectedParentRevisions?: Record<string, number>;

  @Field({ expected: 'text', accepts: (value) => typeof value === 'string', schema: SOURCE }, { optional: true })
  source?: string;

  /** Left to the check, so that a mistake in a key is reported along with those in the rules. */
  @OtherFields()
  definition!: Record<string, unknown>;
}

const definition = z.toJSONSchema(definitionSchema, { target: 'openapi-3.0' }) as SchemaObject;

export const PUBLISH_BODY: SchemaObject = {
  ...definition,
  properties: {
    ...definition.properties,
    source: SOURCE,
    expectedRevision: {
      type: 'integer',
      minimum: 0,
      description: 'Publish only if this is the latest revision. 0 means that the variant must not exist yet.',
    },
    expectedParentRevision: {
      type: 'integer',
      minimum: 1,
      description: 'Publish only if this is the latest revision of the one variant that it extends.',
    },
    expectedParentRevisions: {
      ...REVISIONS,
      description: 'Publish only if these are the latest revisions of the parents that they name.',
    },
  },
};

export class SpanDto {
  @ApiProperty({ type: 'integer' })
  start!: number;

  @ApiProperty({ type: 'integer' })
  end!: number;
}

export class FindingDto extends FieldProblemDto implements Problem {
  @ApiPropertyOptional({ type: [String], description: 'Where play found it: a preview of these moves shows it.' })
  moves?: string[];

  @ApiPropertyOptional({ type: 'integer', description: 'For that preview.' })
  seed?: number;

  @ApiPropertyOptional({ type: SpanDto, description: 'Within an expression: the characters at fault, from 0.' })
  span?: SpanDto;
}

export class CheckReportDto implements CheckReport {
  @ApiProperty({ description: 'Whether there are no problems.' })
  ok!: boolean;

  @ApiProperty({ type: [FindingDto] })
  problems!: FindingDto[];

  @ApiProperty({ type: [FindingDto], description: 'These do not stop a variant from being published.' })
  warnings!: FindingDto[];

  @ApiProperty({ type: 'integer', description: 'How many random games were played to their end.' })
  games!: number;

  @ApiProperty({ type: String, nullable: true, description: 'Of the resolved rules. Null unless `ok`.' })
  hash!: string | null;

  @ApiPropertyOptional({ type: [OperationDto], description: 'Its contracts, if the check got as far as play.' })
  operations?: OperationDto[];

  @ApiPropertyOptional({
    type: ResolvedVariantDto,
    description: 'What would be published, if the check got as far as play.',
  })
  variant?: ResolvedVariantDto;

  @ApiPropertyOptional({
    type: 'integer',
    minimum: 1,
    description: 'The revision that it was built on, if it has one parent.',
  })
  parentRevision?: number;

  @ApiPropertyOptional({ ...REVISIONS, description: 'The revision of each parent that it was built on, by name.' })
  parentRevisions?: Record<string, number>;
}

export class PublishedDto extends VariantDto implements Published {
  @ApiProperty({ description: 'Whether this request made the revision.' })
  changed!: boolean;

  @ApiProperty({ type: [FindingDto] })
  warnings!: FindingDto[];
}

import { ApiProperty } from '@nestjs/swagger';
import type { EncodingNote, ImportSummary, ImportNote } from '@outflank/archive';
import { ENCODING_RULE, isEncoding } from '@outflank/records';
import { BooleanField, Field, TextField } from '../http';

export class UploadDto {
  @TextField({ optional: true, description: 'What the result calls a file that is sent as the body.' })
  name: string = 'upload';

  @BooleanField({ optional: true, description: 'Checks and counts the games, and stores none.' })
  dryRun: boolean = false;

  @Field(
    {
      expected: ENCODING_RULE,
      accepts: (value) => typeof value === 'string' && isEncoding(value),
      schema: { type: 'string' },
    },
    {
      optional: true,
      description: 'Of the files that are not in Unicode, such as `Shift_JIS`. It overrules what they declare.',
    },
  )
  encoding?: string;
}

export class ImportNoteDto implements ImportNote {
  @ApiProperty()
  file!: string;

  @ApiProperty({ type: 'integer', nullable: true, description: 'From 1. Null for a note on the whole file.' })
  game!: number | null;

  @ApiProperty({ type: 'integer', nullable: true })
  line!: number | null;

  @ApiProperty({ type: 'integer', nullable: true })
  ply!: number | null;

  @ApiProperty()
  message!: string;
}

export class EncodingNoteDto extends ImportNoteDto implements EncodingNote {
  @ApiProperty({ description: 'The one that the file was read in.' })
  encoding!: string;
}

export class UnlistedNotesDto {
  @ApiProperty({ type: 'integer' })
  rejected!: number;

  @ApiProperty({ type: 'integer' })
  warnings!: number;

  @ApiProperty({ type: 'integer' })
  skipped!: number;

  @ApiProperty({ type: 'integer' })
  encodings!: number;
}

export class NamesAddedDto {
  @ApiProperty({ type: 'integer', description: 'Seats that were given their player, apart from erased players.' })
  players!: number;

  @ApiProperty({ type: 'integer', description: 'Games that were given their tournament.' })
  tournaments!: number;
}

export class ImportSummaryDto implements ImportSummary {
  @ApiProperty({ format: 'uuid', description: "The job's id, which its games have as `source.batch`." })
  batch!: string;

  @ApiProperty()
  dryRun!: boolean;

  @ApiProperty({ type: 'integer', description: 'Games. In a dry run, those that would have been imported.' })
  imported!: number;

  @ApiProperty({ type: 'integer', description: 'Games that were skipped, because the log has them.' })
  duplicates!: number;

  @ApiProperty({
    type: NamesAddedDto,
    description: 'The names that the duplicates had, and their stored games lacked.',
  })
  namesAdded!: NamesAddedDto;

  @ApiProperty({ type: 'integer', description: 'The events of the imported games.' })
  events!: number;

  @ApiProperty({ type: [ImportNoteDto] })
  rejected!: ImportNoteDto[];

  @ApiProperty({ type: [ImportNoteDto] })
  warnings!: ImportNoteDto[];

  @ApiProperty({ type: [ImportNoteDto], description: 'Files in a folder or an archive that hold no games.' })
  skipped!: ImportNoteDto[];

  @ApiProperty({ type: [EncodingNoteDto], description: 'The files that were not in Unicode.' })
  encodings!: EncodingNoteDto[];

  @ApiProperty({ type: UnlistedNotesDto, description: 'Each list has at most 1,000 notes. These count the rest.' })
  unlisted!: UnlistedNotesDto;
}

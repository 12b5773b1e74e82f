import { EXPORT_FORMATS, type ExportFormat } from '@outflank/analytics';
import { ChoiceField } from '../http';

export class TableFormatDto {
  @ChoiceField(EXPORT_FORMATS, { optional: true, description: '`ndjson` unless given.' })
  format: ExportFormat = 'ndjson';
}

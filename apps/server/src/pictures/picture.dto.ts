import { HistoryPointDto } from '../games/reading.dto';
import { BooleanField } from '../http';

export class PictureChoiceDto extends HistoryPointDto {
  @BooleanField({ optional: true, description: 'With `false`, the board alone. The default is `true`.' })
  caption?: boolean;
}

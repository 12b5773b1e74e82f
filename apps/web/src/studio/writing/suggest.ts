import { isExpression, itemAt, type Sheet } from './sheet';
import { suggestKeys } from './suggest-keys';
import { suggestNames } from './suggest-names';
import type { Suggestions } from './suggestion';

export function suggestAt(sheet: Sheet, offset: number): Suggestions | undefined {
  const item = itemAt(sheet, offset);
  return item && (isExpression(sheet, item) ? suggestNames : suggestKeys)(sheet, item, offset);
}

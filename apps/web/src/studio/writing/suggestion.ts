import { inQuotes, needsQuotes } from './quoting';
import { isExpression, itemAt, type Sheet } from './sheet';

/** Something that can be typed next. */
export interface Suggestion {
  readonly label: string;
  /** Its type, or its arguments and type. */
  readonly detail?: string | undefined;
  readonly help?: string | undefined;
  /** The highest comes first. */
  readonly rank: number;
  /** What is inserted on either side of the cursor. */
  readonly before: string;
  readonly after?: string;
  /** What has yet to be typed where the cursor is left, if that may need quotes. */
  readonly awaits?: string;
  /** Whether more must be typed where the cursor is left. */
  readonly goesOn?: boolean;
}

export interface Suggestions {
  /** The start of the word that they would replace. */
  readonly from: number;
  readonly options: readonly Suggestion[];
  /** Those of them whose help has the word, though their names do not. */
  readonly byMeaning?: readonly Suggestion[];
  /** Whether to show them before a letter is typed. Not where Enter is likely to be meant as a new line. */
  readonly isDue: boolean;
}

export interface Edit {
  readonly changes: { readonly from: number; readonly to: number; readonly insert: string };
  readonly selection: { readonly anchor: number; readonly head?: number };
}

/** Puts a suggestion in the place of a range, and quotes an expression that YAML would then misread. */
export function insertion(sheet: Sheet, from: number, to: number, suggestion: Suggestion): Edit {
  const { before, after = '', awaits = '' } = suggestion;
  const item = itemAt(sheet, from);
  if (item && isExpression(sheet, item)) {
    // The cursor may be just outside its quotes, or a selection run past its end.
    const within = (offset: number): number => Math.max(item.from, Math.min(offset, item.to));
    [from, to] = [within(from), within(to)];
    const [head, tail] = [sheet.text.slice(item.from, from) + before, after + sheet.text.slice(to, item.to)];
    if (item.style === 'plain' && needsQuotes(head + awaits + tail, item.inFlow))
      return {
        changes: { from: item.from, to: item.to, insert: inQuotes(head + tail) },
        selection: { anchor: item.from + inQuotes(head).length - 1 },
      };
  }
  return { changes: { from, to, insert: before + after }, selection: { anchor: from + before.length } };
}

import { capitalised, describeRuleValue, type Schemas } from '@outflank/client';
import { isolated } from '@outflank/safe-text';

type Values = readonly Schemas['RuleValueDto'][];

/** What a rule puts on a cell. */
export interface Mark {
  readonly text: string;
  /** For a screen reader. */
  readonly about: string;
  /** Its label's place among `markedLabels`. */
  readonly index: number;
}

export const TONES = ['#ffe066', '#a5d8ff', '#fcc2d7', '#d0bfff'];

export const toneOf = (index: number): string | undefined => TONES[index % TONES.length];

/** The labels of the values that are on the board. Each has its own colour and shape. */
export const markedLabels = (values: Values): string[] => [
  ...new Set(values.flatMap(({ label, squares }) => (squares ? label : []))),
];

export function marksOn(cell: string, values: Values): Mark[] {
  return values.flatMap(({ label, seat, squares }) => {
    const mark = squares?.[cell];
    if (mark === undefined) return [];
    const text = mark === true ? '' : String(mark);
    // Two seats' marks of one kind differ by the seat's letter.
    const isShared = values.some((other) => other.label === label && other.seat !== seat);
    return {
      text: `${isShared ? capitalised(seat?.charAt(0) ?? '') : ''}${text}`,
      about: `${isolated(label)}${seat ? ` (${seat})` : ''}${text && `: ${isolated(text)}`}`,
      index: markedLabels(values).indexOf(label),
    };
  });
}

/** What goes on a seat's card, or with null beside the cards, such as `Walls left: 1`. */
export const valuesShownFor = (values: Values = [], seat: string | null): string[] =>
  values.flatMap((each) => (each.seat === seat ? (describeRuleValue(each) ?? []) : [])).map(isolated);

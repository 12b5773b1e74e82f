import { capitalised, type Schemas } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import type { ReactNode } from 'react';
import classes from './square-marks.module.css';

type RuleValue = Schemas['RuleValueDto'];

/** What the rules put on a square, and the words for it. */
export type MarksOn = (square: string) => { readonly content: ReactNode; readonly about: string };

const TONES = 4;

/** The labels of the values that are on the board. Each has its own colour and shape. */
export const markedLabels = (values: readonly RuleValue[]): string[] => [
  ...new Set(values.flatMap(({ label, squares }) => (squares ? label : []))),
];

export function Badge({ index, title, children }: { index: number; title?: string; children?: ReactNode }) {
  return (
    <span className={classes.badge} data-tone={index % TONES} title={title}>
      {children}
    </span>
  );
}

export function squareMarks(values: readonly RuleValue[] = [], barred: readonly string[] = []): MarksOn {
  const labels = markedLabels(values);
  return (square) => {
    const here = values.flatMap(({ label, seat, squares }) => {
      const mark = squares?.[square];
      if (mark === undefined) return [];
      const text = mark === true ? '' : String(mark);
      const about = `${isolated(label)}${seat ? ` (${seat})` : ''}${text && `: ${isolated(text)}`}`;
      // Two seats' marks of one kind differ by the seat's letter.
      const isShared = values.some((other) => other.label === label && other.seat !== seat);
      return {
        about,
        text: `${isShared ? capitalised(seat?.charAt(0) ?? '') : ''}${text}`,
        index: labels.indexOf(label),
      };
    });
    const isBarred = barred.includes(square);
    return {
      about: [...(isBarred ? ['barred by a rule'] : []), ...here.map(({ about }) => about)].join(', '),
      content: (
        <>
          {isBarred && <span className={classes.barred} title="A rule bars this move" />}
          {here.length > 0 && (
            <span className={classes.badges}>
              {here.map(({ about, text, index }) => (
                <Badge key={about} index={index} title={about}>
                  {text}
                </Badge>
              ))}
            </span>
          )}
        </>
      ),
    };
  };
}

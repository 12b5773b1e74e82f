import type { Schemas } from '@outflank/client';
import { marksOn, toneOf, TONES } from '@outflank/picture';
import type { ReactNode } from 'react';
import classes from './square-marks.module.css';

type RuleValue = Schemas['RuleValueDto'];

/** What the rules put on a square, and the words for it. */
export type MarksOn = (square: string) => { readonly content: ReactNode; readonly about: string };

export function Badge({ index, title, children }: { index: number; title?: string; children?: ReactNode }) {
  return (
    <span
      className={classes.badge}
      data-tone={index % TONES.length}
      style={{ background: toneOf(index) }}
      title={title}
    >
      {children}
    </span>
  );
}

export function squareMarks(values: readonly RuleValue[] = [], barred: readonly string[] = []): MarksOn {
  return (square) => {
    const here = marksOn(square, values);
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

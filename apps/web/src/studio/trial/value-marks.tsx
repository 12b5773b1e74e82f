import { Check, X } from 'lucide-react';
import type { SquareOverlay } from '../../boards/square-overlay';
import { holdsPlaces, textsOn, type Case, type Part } from './shown-part';
import classes from './value.module.css';

const LIT = <span className={classes.lit} />;
/** Most squares have one of these, and the others should stand out. */
const PLAIN = ['0', 'empty', 'none'];

function testMark(holds: boolean) {
  const Icon = holds ? Check : X;
  return (
    <>
      {holds && LIT}
      <Icon className={classes.verdict} data-holds={holds || undefined} strokeWidth={3.5} />
    </>
  );
}

/** A part's value on the squares: those that it holds for one case, or each square's own case. */
export function valueMarks(part: Part | undefined, shown: Case | undefined): SquareOverlay {
  return (square) => {
    if (!part) return undefined;
    if (holdsPlaces(part)) {
      const [isIn, isAsked] = [shown?.places?.includes(square) ?? false, shown?.place === square];
      const about = [isIn && 'in the value', isAsked && 'asked about'].filter(Boolean).join(', ');
      const content = (
        <>
          {isIn && LIT}
          {isAsked && <span className={classes.asked} />}
        </>
      );
      return about === '' ? undefined : { content, about };
    }
    const texts = textsOn(part, square);
    if (texts.length === 0) return undefined;
    const about = `value ${texts.join(' or ')}`;
    if (texts.every((text) => text === 'true' || text === 'false'))
      return { about, content: testMark(texts.includes('true')) };
    const label = texts.join('/');
    const content = (
      <span
        className={classes.label}
        data-long={label.length > 3 || undefined}
        data-plain={PLAIN.includes(label) || undefined}
      >
        {label}
      </span>
    );
    return { about, content };
  };
}

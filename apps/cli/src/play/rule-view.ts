import { capitalised, type Schemas } from '@outflank/client';
import type { PlayState } from './games/open-game';

type RuleValue = Schemas['RuleValueDto'];

/** Only where a rule gives the score. */
export function scoreLines({ interimScore, result }: PlayState): string[] {
  if (!interimScore) return [];
  const bySeat = Object.entries(result?.score ?? interimScore).map(
    ([seat, points]) => `${capitalised(seat)} ${points}`,
  );
  return [`Score: ${bySeat.join(', ')}`];
}

function describeValue({ seat, value, squares = {} }: RuleValue): string {
  const marks = Object.entries(squares).map(([square, mark]) => (mark === true ? square : `${square}=${mark}`));
  const what = value === undefined ? marks.join(' ') || 'none' : value === true ? 'yes' : String(value);
  return seat === null ? what : `${capitalised(seat)} ${what}`;
}

/** A line for each thing that the rules show, such as `Walls left: Black 0, White 1`. */
export function stateLines({ ruleValues = [] }: PlayState): string[] {
  return [...new Set(ruleValues.map(({ label }) => label))].map((label) => {
    const values = ruleValues.filter((each) => each.label === label);
    return `${label}: ${values.map(describeValue).join(', ')}`;
  });
}

/** What a rule left on a cell: a seat's piece, `hole`, another piece by its name, or nothing. */
export type Content = string | null;

/** A phrase for each content, such as `empties e5` or `gives a1 b1 to Black`. */
export function describeContents(changes: readonly (readonly [string, Content])[], seats: readonly string[]): string[] {
  return [...new Set(changes.map(([, content]) => content))].map((content) => {
    const cells = changes.flatMap(([cell, to]) => (to === content ? cell : []));
    const listed = cells.join(' ');
    if (content === null) return `empties ${listed}`;
    if (content === 'hole') return cells.length === 1 ? `makes ${listed} a hole` : `makes holes of ${listed}`;
    return seats.includes(content) ? `gives ${listed} to ${capitalised(content)}` : `puts ${content} on ${listed}`;
  });
}

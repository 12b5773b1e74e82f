import { capitalised, type Schemas } from '@outflank/client';
import type { ExpressionCursor } from '../draft/expression-cursor';

export type Part = Schemas['PartValueDto'];
export type Case = Schemas['ValueCaseDto'];

/** Whether its values are squares, which light up one case at a time. */
export const holdsPlaces = ({ cases }: Part): boolean => cases.some(({ places }) => places !== null);

const isDrawn = (part: Part): boolean => holdsPlaces(part) || part.cases.some(({ place }) => place !== null);

/** The part that is selected, or else the largest that has something to show on the board. */
export function usualPart(parts: readonly Part[], { start, end }: ExpressionCursor['span']): Part | undefined {
  return start < end ? parts.at(-1) : (parts.find(isDrawn) ?? parts[0]);
}

/** The case of the first of these squares, moves or seats that has one. */
export function caseAt({ cases }: Part, wanted: readonly (string | undefined)[]): Case | undefined {
  const found = wanted.map((name) => cases.find(({ of }) => of === name) ?? cases.find(({ place }) => place === name));
  return found.find(Boolean) ?? cases[0];
}

/** The different values on one square, since several moves may end there. */
export const textsOn = ({ cases }: Part, square: string): string[] => [
  ...new Set(cases.filter(({ place }) => place === square).map(({ text }) => text)),
];

const MOST_NAMED = 4;

/** All its cases in a few words. `shown` stands for those that are too many to tell. */
export function summaryOf(part: Part, shown: Case | undefined): string {
  const { cases, by, type } = part;
  const texts = [...new Set(cases.map(({ text }) => text))];
  if (cases.length === 0) return 'no such move here';
  if (texts.length === 1) return `${texts.join()}${by === 'seat' || cases.length === 1 ? '' : ' everywhere'}`;
  if (by === 'seat' && !holdsPlaces(part)) return cases.map(({ of, text }) => `${capitalised(of)} ${text}`).join(', ');
  if (type === 'bool') {
    const holding = cases.filter(({ text }) => text === 'true').map(({ of }) => of);
    return `true for ${holding.length > MOST_NAMED ? `${holding.length} of ${cases.length}` : holding.join(', ')}`;
  }
  const numbers = texts.map(Number);
  if (!numbers.some(Number.isNaN)) return `from ${Math.min(...numbers)} to ${Math.max(...numbers)}`;
  return `${shown?.text ?? ''} for ${by === 'seat' ? capitalised(shown?.of ?? '') : (shown?.of ?? '')}`;
}

/** What the marks on the board mean. Undefined if there are none. */
export function captionOf(part: Part, placeWord: string): string | undefined {
  const { by, variable, move } = part;
  const seat = capitalised(part.seat ?? '');
  if (!isDrawn(part)) return undefined;
  if (holdsPlaces(part)) {
    if (by === 'seat') return `Its ${placeWord}s are lit.`;
    return `Its ${placeWord}s are lit, for the ${by === 'move' ? 'move' : placeWord} that you point at.`;
  }
  if (by === 'move') return `Each ${placeWord} shows the value for a move there, legal or not.`;
  if (variable === null) return `Each ${placeWord} shows its own value.`;
  return `Each ${placeWord} shows the value with itself as \`${variable}\`, ${move ? `for ${move}` : `as ${seat} sees it`}.`;
}

import { keyInWords, type Phrases } from '@outflank/rules';

/** The variables of `forbid-when`, `win-when` and `score-by`, as the mover is told of them. */
export const PHRASES: Phrases = {
  seat: 'your colour',
  square: 'its square',
  row: 'the number of its row',
  column: 'the number of its column',
  flips: 'the number of discs that it turns',
  isCorner: ['it is in a corner', 'it is not in a corner'],
  isEdge: ['it is on the edge', 'it is not on the edge'],
  rows: 'the number of rows',
  columns: 'the number of columns',
  empties: 'the number of empty squares',
  placed: 'the number of discs played so far',
  mine: 'the number of your discs',
  theirs: 'the number of opposing discs',
  myCorners: 'the number of your corners',
  myEdges: 'the number of your discs on the edge',
};

/** A rule's label, where its admin gave it one. */
export const titleOf = (key: string, usual: string): string => (key.includes(':') ? keyInWords(key) : usual);

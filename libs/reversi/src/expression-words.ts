import type { Phrases } from '@outflank/rules';

/** The variables of `aboutPlacement` and `aboutSeat` in words, for their `inWords`. `whose` is such as `your`. */
export const phrasesFor = (whose: string): Phrases => ({
  seat: `${whose} colour`,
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
  mine: `the number of ${whose} discs`,
  theirs: 'the number of opposing discs',
  myCorners: `the number of ${whose} corners`,
  myEdges: `the number of ${whose} discs on the edge`,
});

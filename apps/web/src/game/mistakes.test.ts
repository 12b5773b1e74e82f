import { describeLoss, mistakeOf } from './mistakes';

it.each([
  [13.6, false, '?', 'lost about 13.6 discs'],
  [14, true, '??', 'lost 14 discs'],
  [1, true, undefined, 'lost 1 disc'],
])('words a loss of %d so that it agrees with its mark', (discsLost, exact, mark, words) => {
  expect(mistakeOf({ discsLost })?.mark).toBe(mark);
  expect(describeLoss({ discsLost, exact })).toBe(words);
});

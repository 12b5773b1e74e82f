import { describeOrientation } from './orientation';

it.each([
  ['XO/..', undefined],
  ['../OX', 'turned half round'],
  ['OX/..', 'mirrored left to right'],
  ['../XO', 'mirrored top to bottom'],
  ['.X/.O', 'turned a quarter clockwise'],
  ['O./X.', 'turned a quarter anticlockwise'],
  ['X./O.', 'mirrored in a diagonal'],
  ['.O/.X', 'mirrored in a diagonal'],
])('says how %s lies against XO/..', (other, words) => {
  expect(describeOrientation(['XO', '..'], other.split('/'))).toBe(words);
});

it('says nothing of a symmetric board that lies the same way', () => {
  expect(describeOrientation(['XO', 'OX'], ['XO', 'OX'])).toBeUndefined();
});

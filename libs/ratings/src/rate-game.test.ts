import { NEWCOMER } from './glicko';
import { strengthAfter } from './rate-game';

/** Each seat is its side, its place and its rating. */
function ratingsAfter(...given: [number, number, number?][]): number[] {
  const seats = given.map(([side, place, rating = 1500]) => ({ side, place, before: { ...NEWCOMER, rating } }));
  return seats.map((seat) => Number(strengthAfter(seat, seats).rating.toFixed(1)));
}

it('puts two newcomers at 1662.3 and 1337.7, and leaves them level after a draw', () => {
  expect(ratingsAfter([0, 1], [1, 2])).toEqual([1662.3, 1337.7]);
  expect(ratingsAfter([0, 1], [1, 1])).toEqual([1500, 1500]);
});

it('counts one result against each other seat, by place', () => {
  expect(ratingsAfter([0, 2], [1, 1], [2, 3])).toEqual([1500, 1747.3, 1252.7]);
  expect(ratingsAfter([0, 1], [1, 2], [2, 2])).toEqual([1747.3, 1376.3, 1376.3]);
});

it('counts a team as one opponent of its mean rating', () => {
  expect(ratingsAfter([0, 1, 1700], [1, 2], [0, 1, 1300], [1, 2])).toEqual([1862.3, 1337.7, 1462.3, 1337.7]);
});

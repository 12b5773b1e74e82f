import { placesOf } from './places';

const HIGHEST = { gameType: { compareScores: (first, second) => second - first } };
const LOWEST = { gameType: { compareScores: (first, second) => first - second } };

/** Seats are letters, and the places come back in their order. */
function places({ seats = 'abcd', teams, winners = '', reason = 'no-moves', scores, out = '', lostAt = {} }, rules) {
  const score = scores ? Object.fromEntries(scores.map((points, index) => [seats[index], points])) : null;
  const result = { outcome: winners ? 'win' : 'draw', reason, winners: [...winners], score };
  const setup = { seats: [...seats], teams: teams?.map((team) => [...team]) };
  const gone = Object.fromEntries([...out].map((seat) => [seat, 'resigned']));
  for (const seat of Object.keys(lostAt)) gone[seat] = 'loss-condition';
  return Object.values(placesOf({ setup, result, out: gone, outAt: lostAt }, rules));
}

describe.each([
  ['its rules', HIGHEST],
  ['no rules', null],
])('with %s loaded', (_, rules) => {
  it.each([
    ['a win between two', { seats: 'ab', winners: 'b', reason: 'resigned', out: 'a' }, [2, 1]],
    ['a draw between two', { seats: 'ab', reason: 'agreed', scores: [40, 24] }, [1, 1]],
    ['four scores', { winners: 'c', scores: [5, 9, 20, 9] }, [4, 2, 1, 2]],
    ['a tie for first', { scores: [20, 14, 20, 10] }, [1, 3, 1, 4]],
    ['a win that no score decided', { winners: 'd', reason: 'win-condition', scores: [9, 8, 7, 1] }, [2, 2, 2, 1]],
    ['seats that went', { winners: 'b', reason: 'timeout', scores: [30, 1, 2, 3], out: 'dac' }, [3, 1, 2, 4]],
    [
      'seats that lose by one ply',
      { winners: 'd', reason: 'loss-condition', lostAt: { a: 5, b: 9, c: 9 } },
      [4, 2, 2, 1],
    ],
    ['a leader that went', { scores: [30, 5, 5, 3], out: 'a' }, [4, 1, 1, 3]],
    ['two teams', { teams: ['ac', 'bd'], winners: 'bd', scores: [30, 17, 1, 16] }, [2, 1, 2, 1]],
    ['level teams', { teams: ['ac', 'bd'], scores: [30, 16, 2, 16] }, [1, 1, 1, 1]],
    [
      'three teams',
      { seats: 'abcdef', teams: ['ad', 'be', 'cf'], scores: [0.1, 0.3, 0.2, 0.2, 0, 0] },
      [1, 1, 3, 1, 1, 3],
    ],
  ])('places %s', (__, game, expected) => {
    expect(places(game, rules)).toEqual(expected);
  });
});

it('ranks by the rules, and without them by what the result shows', () => {
  expect(places({ scores: [20, 12, 20, 12] }, LOWEST)).toEqual([3, 1, 3, 1]);
  expect(places({ winners: 'a', scores: [5, 9, 20, 10] }, null)).toEqual([1, 2, 4, 3]);
  expect(places({ scores: [5, 9, 20, 5] }, null)).toEqual([1, 3, 4, 1]);
});

it('does not guess who tied for first, where the rules are missing and either pair may have', () => {
  expect(places({ scores: [20, 12, 20, 12] }, null)).toEqual([1, 1, 1, 1]);
  expect(places({ winners: 'b', scores: [5, 10, 20, 14] }, null)).toEqual([2, 1, 2, 2]);
});

it('has no places where there is no result', () => {
  const result = { outcome: 'void', reason: 'aborted', winners: [], score: null };
  expect(placesOf({ setup: { seats: ['a', 'b'] }, result, out: {} }, null)).toEqual({});
});

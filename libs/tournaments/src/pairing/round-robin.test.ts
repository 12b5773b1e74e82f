import { entering, fieldOf, meetingsIn, playersIn, playRounds, withdrawing, worstBalance } from '../../test/fields';
import { roundsInRoundRobin } from './pair-round';

test.each([2, 3, 4, 5, 8, 11, 12])('%i players all meet once, with even seats and equal byes', (size) => {
  const isOdd = size % 2;
  const start = fieldOf('round-robin', size);
  const field = playRounds(start);
  expect([roundsInRoundRobin(start), field.rounds.length]).toEqual([size - 1 + isOdd, size - 1 + isOdd]);
  expect(new Set(meetingsIn(field)).size).toBe((size * (size - 1)) / 2);
  expect(field.rounds.map((round) => new Set(playersIn(round)).size)).toEqual(field.rounds.map(() => size));
  expect(new Set(field.rounds.flatMap(({ bye }) => bye ?? [])).size).toBe(isOdd * size);
  expect(worstBalance(field)).toBe(1 - isOdd);
});

test.each([
  [5, 1],
  [6, 2],
  [11, 3],
  [12, 1],
])(
  'a late entrant to %i players after %i rounds meets everybody, in at most one round above the fewest',
  (size, count) => {
    const joined = entering(playRounds(fieldOf('round-robin', size), { count }), 'late');
    const field = playRounds(joined);
    expect(meetingsIn(field)).toHaveLength((size * (size + 1)) / 2);
    expect(new Set(meetingsIn(field)).size).toBe((size * (size + 1)) / 2);
    expect([0, 1]).toContain(field.rounds.length - roundsInRoundRobin(joined));
    expect(roundsInRoundRobin(field)).toBe(field.rounds.length);
  },
);

test('after a withdrawal the others still all meet', () => {
  const field = playRounds(withdrawing(playRounds(fieldOf('round-robin', 6), { count: 2 }), 'p3'));
  expect(new Set(meetingsIn(field)).size).toBe(10 + 2);
  expect(field.rounds.slice(2).flatMap(playersIn)).not.toContain('p3');
});

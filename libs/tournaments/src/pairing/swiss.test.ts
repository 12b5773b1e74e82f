import { entering, fieldOf, game, playersIn, playRounds, withdrawing } from '../../test/fields';
import { pairRound } from './pair-round';

const named = ({ pairs }) => pairs.map(({ first, second }) => `${first} ${second}`);

test('in the first round the upper half meets the lower, the seats alternate, and the last has the bye', () => {
  const round = pairRound(fieldOf('swiss', 9), 4);
  expect(named(round)).toEqual(['p1 p5', 'p6 p2', 'p3 p7', 'p8 p4']);
  expect(round.bye).toBe('p9');
});

test('winners meet winners on the first boards, and everybody changes seats', () => {
  const games = [game('p1', 'p5', 0), game('p6', 'p2', 1), game('p3', 'p7', 0), game('p8', 'p4', 1)];
  const round = pairRound({ ...fieldOf('swiss', 8), rounds: [{ games, bye: null }] }, 3);
  expect(named(round)).toEqual(['p5 p8', 'p7 p6', 'p4 p1', 'p2 p3']);
});

test('a late entrant gets a game rather than the bye, and one who withdrew gets neither', () => {
  const first = playRounds(fieldOf('swiss', 9), { planned: 4, count: 1 });
  const { rounds } = playRounds(entering(withdrawing(first, 'p2'), 'late'), { planned: 4, count: 1 });
  expect(playersIn(rounds[1]).sort()).toEqual(['late', 'p1', 'p3', 'p4', 'p5', 'p6', 'p7', 'p8', 'p9']);
  expect(['late', 'p9']).not.toContain(rounds[1].bye);
});

test('no round is left after the planned ones, or once those who remain have all met', () => {
  const field = playRounds(fieldOf('swiss', 4), { planned: 3, count: 1 });
  expect(pairRound(field, 1)).toBeNull();
  expect(pairRound(withdrawing(field, 'p2', 'p4'), 3)).toBeNull();
  expect(named(pairRound(withdrawing(field, 'p3', 'p4'), 3))).toEqual(['p2 p1']);
});

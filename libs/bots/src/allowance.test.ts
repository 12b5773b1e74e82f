import { allowanceMs } from './allowance';

const allowance = (left, incrementMs) => {
  const game = { clock: { deadline: new Date(left).toISOString() } };
  return allowanceMs({ game, rules: { slots: { timeControl: { incrementMs } } } }, 0);
};

it.each([
  [60_000, 0],
  [1000, 30_000],
])('leaves time on a clock of %d + %d ms after a turn of any likely length', (initial, increment) => {
  let left = initial;
  for (let step = 0; step < 10; step++) left -= allowance(left, increment);
  expect(left).toBeGreaterThan(initial / 4);
});

it('spends some of the increment, and nothing once the time is up', () => {
  expect([allowance(50_000, 0), allowance(50_000, 4000), allowance(-5, 4000)]).toEqual([2000, 3000, 0]);
});

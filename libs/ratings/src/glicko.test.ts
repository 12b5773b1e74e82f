import { afterPeriod, NEWCOMER } from './glicko';

it("gives the figures of Glickman's worked example", () => {
  const after = afterPeriod({ rating: 1500, deviation: 200, volatility: 0.06 }, [
    { rating: 1400, deviation: 30, score: 1 },
    { rating: 1550, deviation: 100, score: 0 },
    { rating: 1700, deviation: 300, score: 0 },
  ]);
  expect(Math.abs(after.rating - 1464.06)).toBeLessThan(0.02);
  expect(Math.abs(after.deviation - 151.52)).toBeLessThan(0.02);
  expect(after.volatility).toBeCloseTo(0.05999, 4);
});

it.each([0, 0.5, 1])('stays finite across any gap, for a score of %d', (score) => {
  const after = afterPeriod({ ...NEWCOMER, rating: 20_000 }, [{ rating: 0, deviation: 30, score }]);
  expect(Math.abs(after.rating - 20_000)).toBeLessThan(750);
  expect(after.deviation).toBe(350);
});

it('keeps the volatility down through long runs of losses and wins', () => {
  let own = NEWCOMER;
  for (let game = 0; game < 20_000; game++)
    own = afterPeriod(own, [{ rating: 1500, deviation: 60, score: Math.floor(game / 100) % 2 }]);
  expect(own.volatility).toBeLessThanOrEqual(0.1);
  expect(Math.abs(own.rating - 1500)).toBeLessThan(1000);
});

import { pValueOfLead, distributionOf, wilson } from './statistics';

it.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
  [0, 0, 0, 1],
])('puts %i of %i between %d and %d', (count, of, low, high) => {
  expect(wilson(count, of)).toEqual({ low, high });
});

it.each([
  [9, 10, 2, 22 / 1024],
  [60, 100, 2, 0.05689],
  [5, 10, 2, 1],
  [4, 4, 3, 3 / 81],
  [50_310, 100_000, 2, 0.0503],
])('gives a lead of %i in %i wins among %i seats a chance of %d', (wins, of, seats, chance) => {
  expect(pValueOfLead(wins, of, seats)).toBeCloseTo(chance, 4);
});

it('describes the lengths of games', () => {
  const histogram = [
    { plies: 9, games: 1 },
    { plies: 60, games: 1 },
    { plies: 61, games: 2 },
  ];
  expect(distributionOf([61, 9, 60, 61])).toEqual({ min: 9, median: 60.5, mean: 47.75, max: 61, histogram });
});

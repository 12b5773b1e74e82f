import { lagWarning } from './sql-lag';

it.each([
  ['a moment of live play', 9_700, 0.3, false],
  ['a backlog that cleared before the query', 10_000, 60, false],
  ['an import that has just ended', 4_000, 1, true],
  ['a few events that have waited long', 9_990, 60, true],
])('tells whether %s is worth a warning', (_, asOf, lagSeconds, warns) => {
  const projections = [{ name: 'analytics', sequence: 4_000, lag: 6_000, lagSeconds }];
  expect(lagWarning({ head: 10_000, projections }, asOf) !== null).toBe(warns);
});

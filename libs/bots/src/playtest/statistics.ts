/** Shares, from 0 to 1. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.959964;

export const rounded = (value: number, places: number): number => Number(value.toFixed(places)) + 0;

/** Wilson's 95% interval for a share, which stays accurate near 0 and 1 and for few games. */
export function wilson(count: number, of: number): Interval {
  if (of === 0) return { low: 0, high: 1 };
  const z2 = Z_95 ** 2;
  const centre = (count + z2 / 2) / (of + z2);
  const halfWidth = (Z_95 * Math.sqrt((count * (of - count)) / of + z2 / 4)) / (of + z2);
  return { low: rounded(Math.max(0, centre - halfWidth), 4), high: rounded(Math.min(1, centre + halfWidth), 4) };
}

/**
 * How often luck alone would give some seat this many of the wins: the exact binomial tail, times the number of
 * seats because the leader is picked after the fact. For two seats it is the two-sided sign test.
 */
export function pValueOfLead(wins: number, of: number, seats: number): number {
  if (seats < 2) return 1;
  // In logarithms, as a single term underflows after about a thousand games.
  let logTerm = -of * Math.log(seats);
  let tail = 0;
  for (let count = of; count >= wins; count--) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((count * (seats - 1)) / (of - count + 1));
  }
  return Math.min(1, seats * tail);
}

export interface Distribution {
  readonly min: number;
  readonly median: number;
  readonly mean: number;
  readonly max: number;
  /** How many games had each length, shortest first. */
  readonly histogram: readonly { readonly plies: number; readonly games: number }[];
}

export function countBy<T>(values: readonly T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function distributionOf(lengths: readonly number[]): Distribution {
  const sorted = lengths.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return {
    min: sorted[0] ?? 0,
    median: ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2,
    mean: rounded(sum(sorted) / Math.max(1, sorted.length), 2),
    max: sorted.at(-1) ?? 0,
    histogram: [...countBy(sorted)].map(([plies, games]) => ({ plies, games })),
  };
}

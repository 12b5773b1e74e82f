import blossom from 'edmonds-blossom-fixed';

/** Two who may be paired, by their numbers. */
export interface Edge {
  readonly a: number;
  readonly b: number;
  /** A whole number, which keeps the algorithm's arithmetic exact. */
  readonly cost: number;
}

/** The cheapest of the largest sets of edges in which nobody is twice. */
export function cheapestMatching<T extends Edge>(edges: readonly T[], costOf = (edge: T): number => edge.cost): T[] {
  const costs = edges.map(costOf);
  const highest = costs.reduce((most, cost) => Math.max(most, cost), 0);
  const mates = blossom(
    edges.map(({ a, b }, index) => [a, b, highest - (costs[index] ?? 0) + 1]),
    true,
  );
  return edges.filter(({ a, b }) => mates[a] === b);
}

export const totalCost = (edges: readonly Edge[]): number => edges.reduce((sum, { cost }) => sum + cost, 0);

/** How many of the edges each number is in. */
export function degreesOf(edges: readonly Edge[], size: number): number[] {
  const degrees = new Array<number>(size).fill(0);
  for (const { a, b } of edges) for (const end of [a, b]) degrees[end] = (degrees[end] ?? 0) + 1;
  return degrees;
}

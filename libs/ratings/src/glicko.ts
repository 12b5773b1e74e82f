import rate from 'glicko2-lite';

export interface Strength {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export interface Opponent extends Pick<Strength, 'rating' | 'deviation'> {
  /** 1 for a win against them, 0.5 for a draw and 0 for a loss. */
  readonly score: number;
}

export const NEWCOMER: Strength = { rating: 1500, deviation: 350, volatility: 0.06 };
export const PROVISIONAL_DEVIATION = 110;

const TAU = 0.5;
// Long runs of arranged losses and wins would otherwise drive the volatility, and with it the rating, without bound.
const MAX_VOLATILITY = 0.1;
// From about twice this gap, the expected score rounds to 1 and the method divides by zero.
const MAX_GAP = 3000;

export const isProvisional = ({ deviation }: Pick<Strength, 'deviation'>): boolean => deviation > PROVISIONAL_DEVIATION;

/** One period of Glicko-2, against at least one opponent. */
export function afterPeriod(own: Strength, opponents: readonly Opponent[]): Strength {
  const withinGap = (rating: number): number => Math.min(Math.max(rating, own.rating - MAX_GAP), own.rating + MAX_GAP);
  const { rating, rd, vol } = rate(
    own.rating,
    own.deviation,
    own.volatility,
    // The library's types call the third number a volatility, but its code reads a score.
    opponents.map(({ rating, deviation, score }) => [withinGap(rating), deviation, score]),
    { tau: TAU },
  );
  return { rating, deviation: Math.min(rd, NEWCOMER.deviation), volatility: Math.min(vol, MAX_VOLATILITY) };
}

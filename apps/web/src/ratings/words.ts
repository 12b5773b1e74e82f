/** Such as `1662`, or `1662?` while it is provisional. */
export const describeRating = ({ rating, provisional }: { rating: number; provisional: boolean }): string =>
  `${Math.round(rating)}${provisional ? '?' : ''}`;

/** The difference between the two rounded ratings, so that the figures on show add up. */
export function describeChange(before: number, after: number): string {
  const change = Math.round(after) - Math.round(before);
  return `${change > 0 ? '+' : change < 0 ? '−' : '±'}${Math.abs(change)}`;
}

export const describeRecord = ({ wins, draws, losses }: Record<'wins' | 'draws' | 'losses', number>): string =>
  `${wins} won · ${draws} drawn · ${losses} lost`;

export const PROVISIONAL_NOTE = 'A ? marks a provisional rating, which still moves fast.';

import type { Schemas } from '@outflank/client';

// Live play leaves analytics a fraction of a second behind, which is worth no warning.
const USUAL_EVENTS = 5000;
const USUAL_SECONDS = 5;

/** `status` is from just before the query, so that what is played during a long one does not count. */
export function lagWarning({ head, projections }: Schemas['AnalyticsStatusDto'], asOf: number): string | null {
  const seconds = projections.find(({ name }) => name === 'analytics')?.lagSeconds ?? 0;
  if (asOf >= head || (head - asOf <= USUAL_EVENTS && seconds <= USUAL_SECONDS)) return null;
  const reach = `${asOf.toLocaleString('en')} of ${head.toLocaleString('en')} events`;
  return `Analytics are still catching up: games, seats and moves cover ${reach}. Ask again shortly.`;
}

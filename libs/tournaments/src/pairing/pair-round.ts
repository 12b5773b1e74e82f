import type { Field, PairedRound } from '../field';
import { pairRoundRobin } from './round-robin';
import { pairSwiss } from './swiss';

export { roundsInRoundRobin } from './round-robin';

/** The next round, or null if none is left to pair. The same field always gives the same round. */
export function pairRound(field: Field, plannedRounds: number): PairedRound | null {
  return field.system === 'swiss' ? pairSwiss(field, plannedRounds) : pairRoundRobin(field);
}

import { Refused } from '@outflank/rules';
import type { Tournament } from '../tournament';

export const refusal = (code: string, detail: string): Refused => new Refused({ code, detail });

export function requireNotEnded({ ended }: Tournament): void {
  if (ended) throw refusal('tournament-over', 'This tournament has ended. Only its results can still be corrected.');
}

import { isolated } from '@outflank/safe-text';
import { describeClock } from '../../shell/words';
import { titleOf, type Variant } from '../choices';
import type { Pool } from './use-pools';

export function describePool({ variant: name, clock, rated }: Pool, variants: readonly Variant[]): string {
  const variant = variants.find((each) => each.name === name);
  const parts = [
    isolated(variant ? titleOf(variant) : name),
    clock && describeClock(clock),
    rated ? 'rated' : 'unrated',
  ];
  return parts.filter(Boolean).join(' · ');
}

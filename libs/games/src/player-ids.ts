import type { Occupant } from '@outflank/rules';

export function playerIdsOf(occupants: readonly (Occupant | null)[]): string[] {
  return [...new Set(occupants.flatMap((occupant) => occupant?.playerId ?? []))];
}

import type { Occupant } from '@outflank/rules';

export function playerIdsOf(occupants: readonly (Occupant | null)[]): string[] {
  const ids: string[] = [];
  for (const occupant of occupants) {
    if (occupant?.playerId && !ids.includes(occupant.playerId)) ids.push(occupant.playerId);
  }
  return ids;
}

import type { Tournament } from '@outflank/client';
import type { Organise } from '../organiser/use-organiser';

export interface ViewProps {
  readonly tournament: Tournament;
  /** The viewer's id, whose rows stand out. */
  readonly me: string | undefined;
  /** Whether a player matches the search. */
  readonly isWanted: (playerId: string) => boolean;
  readonly organise: Organise | null;
}

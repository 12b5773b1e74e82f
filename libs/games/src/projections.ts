import type { Projection } from '@outflank/event-store';
import { pendingWorkProjection } from './scheduling/pending-work-projection';
import { lobbyProjection } from './lobby/lobby-projection';

/** The projections that live play depends on. */
export const gameProjections: readonly Projection[] = [lobbyProjection, pendingWorkProjection];

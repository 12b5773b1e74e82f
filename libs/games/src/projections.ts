import type { Projection } from '@outflank/event-store';
import { agendaProjection } from './agenda/agenda-projection';
import { lobbyProjection } from './lobby/lobby-projection';

/** Those that live play depends on. */
export const gameProjections: readonly Projection[] = [lobbyProjection, agendaProjection];

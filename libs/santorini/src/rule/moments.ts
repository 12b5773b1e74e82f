import type { Seat } from '@outflank/rules';
import type { Turn } from '../turn/effect';
import { USUAL_ACTIONS } from './schema';

/** On whose turns a part of a card applies. */
export type Whose = 'holder' | 'enemy' | 'both';

/** No part applies on a partner's turn. */
export const binds = (whose: Whose, { seat, board }: Turn, holder: Seat): boolean =>
  seat === holder ? whose !== 'enemy' : whose !== 'holder' && board.areEnemies(seat, holder);

/** What `after` calls an action. */
export const momentOf = (action: string): string =>
  action === 'dome' ? 'build' : USUAL_ACTIONS.includes(action) ? action : 'action';

import type { Seat } from '@outflank/rules';
import type { Turn } from '../turn/effect';
import { USUAL_ACTIONS } from './schema';

/** On whose turns a part of a card applies. */
export type Whose = 'holder' | 'enemy' | 'both';

export const binds = (whose: Whose, { seat }: Turn, holder: Seat): boolean =>
  whose === 'both' || (whose === 'holder') === (seat === holder);

/** What `after` calls an action. */
export const momentOf = (action: string): string =>
  action === 'dome' ? 'build' : USUAL_ACTIONS.includes(action) ? action : 'action';

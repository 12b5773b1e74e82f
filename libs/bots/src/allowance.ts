import { chargedUntil, deadlineOf, type Playable } from '@outflank/rules';

/** A bot always budgets for this many more moves, so its time shrinks but never runs out. */
const MOVES_AHEAD = 25;
/** The increment is for a whole turn, which may have several steps. */
const STEPS_IN_A_TURN = 4;

/** The time that a bot on turn can spend on one move. Infinity without a clock. */
export function allowanceMs({ game, rules }: Playable, now: number): number {
  const left = Math.max(0, deadlineOf(game) - now);
  const increment = rules.slots.timeControl?.incrementMs ?? 0;
  return Math.min(left / MOVES_AHEAD + increment / STEPS_IN_A_TURN, left / (2 * STEPS_IN_A_TURN));
}

/** The allowance as it was when the turn began, however long the bot has waited since. */
export const turnAllowanceMs = (at: Playable): number =>
  at.game.clock?.deadline ? allowanceMs(at, chargedUntil(at.game)) : Infinity;

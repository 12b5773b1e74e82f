import { kernelSlots, many, one } from '@outflank/rules';
import type { SharedSlots } from './shape';
import type { BoardGameSpec } from './spec';

export const sharedSlots = ({ seats, teams, stuck = 'pass' }: Pick<BoardGameSpec, 'seats' | 'teams' | 'stuck'>) => ({
  ...kernelSlots,
  teams: one(kernelSlots.teams.summary, teams ?? null),
  seats: one('Who plays, in turn order.', seats),
  stuck: one('What happens to a seat with no move.', stuck),
  startsFrom: one("Pieces, levels and a state in place of the game's own at the start. Its holes stay.", null),
  forbids: many('Why a move of the game is ruled out, or false.'),
  prefers: many("Ways to rank the game's moves, of which only the best stay legal."),
  mayPass: many('Whether a seat that has a move may pass.'),
  actions: many("Moves besides the game's own."),
  triggers: many('Effects that follow the start, a move, an action, a pass or a turn.'),
  endings: many('The wins, losses and other endings that hold once all effects have run.'),
  score: one("A seat's points, in place of the game's.", null),
  bonus: many('Points added to a seat when the game is decided by score.'),
});

/** Whether a rule can keep a game going that would end without it. */
export const canProlong = ({ actions, triggers, mayPass, forbids, prefers }: SharedSlots): boolean =>
  actions.length + triggers.length + mayPass.length + forbids.length + prefers.length > 0;

import type { Bounds, RuleExpression, Seat } from '@outflank/rules';
import { NOWHERE, type Space } from '../board/space';
import type { Turn } from '../turn/effect';
import type { Ply } from '../written-card';

/** All that an expression can read. A field that does not apply is empty, and the check keeps expressions from it. */
export interface CardContext {
  readonly turn: Turn;
  /** The holder, on any seat's turn. */
  readonly seat: Seat;
  readonly phase: string;
  readonly space: Space;
  readonly ply: Ply | null;
  readonly it: Space;
}

export type Expression<Value> = RuleExpression<CardContext, Bounds, Value>;

/** Each once, and without `nowhere`. */
export const spacesFrom = (list: Expression<readonly Space[]>, context: CardContext): Space[] =>
  [...new Set(list.evaluate(context))].filter((space) => space !== NOWHERE);

export function contextOf(turn: Turn, seat: Seat, phase = ''): CardContext {
  return { turn, seat, phase, space: NOWHERE, ply: null, it: NOWHERE };
}

export function plyContext(turn: Turn, seat: Seat, ply: Ply): CardContext {
  return { turn, seat, phase: ply.phase, space: ply.space, ply, it: NOWHERE };
}

/** Where each need is met, to finish "It can be used only ...". */
export const NEEDS = {
  space:
    'where there is a move to ask about: in `bans`, `prefer`, `vetoes`, `ensures`, the `to`, `push` and `do` of an action, and a trigger or an ending with `after: step`, `build` or `action`',
  ply: 'in `bans`, `prefer`, `vetoes`, `ensures`, the `push` and `do` of an action, and a trigger or an ending with `after: step`, `build` or `action`',
  ahead: 'in `bans`, `prefer` and `vetoes`, which are judged before the move',
  behind: 'in `ensures`, the `do` of an action, and a trigger or an ending with `after: step`, `build` or `action`',
  phase: 'within a phase: not once the moving or the turn is over, nor in an example',
  lastStep: 'outside `vetoes` and the `bans` and `prefer` that bind the enemy',
  it: 'in the `value` of a state that is per space',
  chance: 'in Reversi: a card cannot draw on chance',
} as const;

export type Need = keyof typeof NEEDS;

const MOVE = ['phase', 'space', 'ply'] as const;

/** The needs that are met in each kind of expression. */
export const MET = {
  turn: ['lastStep'],
  phase: ['lastStep', 'phase'],
  target: ['lastStep', 'phase', 'space'],
  push: [...MOVE, 'lastStep'],
  ownBan: [...MOVE, 'ahead', 'lastStep'],
  enemyBan: [...MOVE, 'ahead'],
  afterMove: [...MOVE, 'behind', 'lastStep'],
} as const satisfies Record<string, readonly Need[]>;

import { sameJson, type Seat } from '@outflank/rules';
import { actionMoveOf, type ActionMove } from './action-move';
import type { Square } from './board/square';
import { allowedPlacements, anyPlacement, preferred } from './placements';
import type { Slots, Turn } from './slots';

/** What has been worked out for one seat in one state. */
interface Known {
  readonly turn: Turn;
  canPlace?: boolean;
  canAct?: boolean;
  allowed?: readonly Square[];
  legal?: readonly Square[];
}

const latest = new WeakMap<Slots, Map<Seat, Known>>();

const callsModules = ({ forbids, permits, flips, prefers, actions }: Slots): boolean =>
  forbids.length + permits.length + flips.length + prefers.length + actions.length > 0;

/** Deciding a move, checking its contract and listing the next moves all ask about one state, so the last is kept. */
function knownOf(turn: Turn): Known {
  const { board, placed, seat, seats, memory, slots } = turn;
  let bySeat = latest.get(slots);
  if (!bySeat) latest.set(slots, (bySeat = new Map<Seat, Known>()));
  let known = bySeat.get(seat);
  const last = known?.turn;
  const isSame =
    last?.placed === placed &&
    last.board.cells === board.cells &&
    last.seats.join() === seats.join() &&
    sameJson(last.memory, memory);
  if (!known || !isSame) bySeat.set(seat, (known = { turn }));
  return known;
}

/** The placements that no rule forbids, before any is preferred. */
export const allowedMoves = (turn: Turn): readonly Square[] =>
  callsModules(turn.slots) ? (knownOf(turn).allowed ??= allowedPlacements(turn)) : allowedPlacements(turn);

/** The legal placements, in reading order. */
export function legalMoves(turn: Turn): Square[] {
  if (!callsModules(turn.slots)) return allowedPlacements(turn);
  const narrowed = (): readonly Square[] =>
    turn.slots.prefers.flat().reduce((squares, preference) => preferred(turn, squares, preference), allowedMoves(turn));
  return [...(turn.slots.prefers.length === 0 ? allowedMoves(turn) : (knownOf(turn).legal ??= narrowed()))];
}

export function legalActions(turn: Turn): ActionMove[] {
  const moves: ActionMove[] = [];
  for (const actions of turn.slots.actions)
    for (const action of actions)
      for (const squares of action.choices(turn)) moves.push(actionMoveOf(action.verb, squares));
  return moves;
}

/** Whether the seat has a legal placement. */
export function canPlace(turn: Turn): boolean {
  if (!callsModules(turn.slots)) return anyPlacement(turn);
  const known = knownOf(turn);
  return (known.canPlace ??= known.allowed ? known.allowed.length > 0 : anyPlacement(turn));
}

/** Whether the seat has a legal placement or action. */
export function hasMove(turn: Turn): boolean {
  const { actions } = turn.slots;
  if (canPlace(turn)) return true;
  if (actions.length === 0) return false;
  return (knownOf(turn).canAct ??= actions.flat().some((action) => action.choices(turn).length > 0));
}

export const canPass = (turn: Turn): boolean => !hasMove(turn) || turn.slots.mayPass.some((mayPass) => mayPass(turn));

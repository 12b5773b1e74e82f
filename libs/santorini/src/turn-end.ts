import type { GameEvent } from '@outflank/rules';
import { commonFieldsOf } from './events';

const DRAFT_MOVE = /^(?:offer|choose|start) /;

/** A seat has two turns in a row only where it ends the draft and places first, or places last and moves first. */
export function endsTurn(ply: GameEvent, last: GameEvent): boolean {
  const { move = '' } = commonFieldsOf(ply);
  const next = commonFieldsOf(last).stage?.kind;
  if (next === undefined) return false;
  return DRAFT_MOVE.test(move) ? next !== 'draft' : move.startsWith('place ') && next !== 'place';
}

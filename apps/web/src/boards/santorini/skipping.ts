import type { BoardState } from '../board-props';
import { positionOf } from './position';

/** A phase that is not listed, such as a plugin's, is named by its kind. */
const BY_PHASE = new Map([
  ['second-step', 'second move'],
  ['rim-steps', 'extra move'],
  ['level-steps', 'level moves'],
  ['early-build', 'early build'],
  ['second-build', 'second build'],
  ['extra-builds', 'extra builds'],
  ['force', 'forcing'],
  ['remove', 'removal'],
]);

/** What `pass` skips in this state, such as `second build`. Undefined where it gives up a whole turn. */
export function skippedIn(state: BoardState | undefined): string | undefined {
  if (state?.gameType !== 'santorini') return undefined;
  const { stage, powers, cardTexts } = positionOf(state);
  if (!('optional' in stage)) return undefined;
  // A card that is written as data names its phases for the players, and numbers their repeats.
  const isWritten = cardTexts?.[powers[state.turn ?? '']?.card ?? ''] !== undefined;
  return isWritten ? stage.phase.replace(/-\d+$/, '').replaceAll('-', ' ') : (BY_PHASE.get(stage.phase) ?? stage.kind);
}

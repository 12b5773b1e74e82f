import type { BoardState } from '../board-props';
import { playsWrittenCard, positionOf } from './position';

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
  ['enemy-step', 'extra turn'],
]);

/** What `pass` skips in this state, such as `second build`. Undefined where it gives up a whole turn. */
export function skippedIn(state: BoardState | undefined): string | undefined {
  if (state?.gameType !== 'santorini') return undefined;
  const position = positionOf(state);
  const { stage } = position;
  if (!('optional' in stage)) return undefined;
  // A card that is written as data names its phases for the players, and numbers their repeats.
  const isWritten = playsWrittenCard(position, state.turn);
  return isWritten ? stage.phase.replace(/-\d+$/, '').replaceAll('-', ' ') : (BY_PHASE.get(stage.phase) ?? stage.kind);
}

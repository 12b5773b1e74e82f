import type { FinishedGame, GameEvent } from '@outflank/rules';
import { begin, events, evolve, moveIn, plyDataOf, plyFields, positionSchema } from './events';
import { parseMove } from './move-text';
import type { Position } from './position';

/** The keys of the modules that the result names, or the sentence that is stored with the last ply. */
export function storedCause({ result, lastPly }: FinishedGame): readonly string[] | string {
  if (result.reason === 'ply-limit') return 'The game reached its limit of moves, and was scored as it stood.';
  if (result.module !== undefined) return [result.module];
  const { why, next } = plyDataOf(lastPly);
  return why !== undefined && next === null ? why : [];
}

/** The members of a game type that are the same for every game of this kind. None needs a plugin's code. */
export const replayMembers = {
  events,
  addedFields: { TurnPassed: plyFields },
  positionSchema,
  begin,
  evolve,
  endsTurn: (ply: GameEvent) => !plyDataOf(ply).continues,
  view: (position: Position) => position.write(),
  cellsOf: (position: Position) => position.draw(),
  // The view has the state too, but a position's key takes it from here.
  hiddenState: ({ state }: Position) => (state === null ? {} : { state }),
  decidedBy: storedCause,
  parseMove,
  makeMove: (move: string) => move,
  moveOf: moveIn,
};

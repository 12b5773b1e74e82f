import type { FinishedGame, GameEvent } from '@outflank/rules';
import { begin, events, evolve, moveIn, plyDataOf, plyFields, positionSchema } from './events';
import { parseMove } from './move-text';
import type { Position } from './position';

/** The key of the module that the result names, if it is loaded to explain itself, or the last ply's sentence. */
export function storedCause({ result, lastPly }: FinishedGame, slots: object | null): readonly string[] | string {
  if (result.reason === 'ply-limit') return 'The game reached its limit of moves, and was scored as it stood.';
  const { why, next } = plyDataOf(lastPly);
  const stored = next === null ? why : undefined;
  if (result.module === undefined) return stored ?? [];
  return slots === null && stored !== undefined ? stored : [result.module];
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
